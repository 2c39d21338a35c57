package dev.faultline.report;

import dev.faultline.FaultlineException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.jspecify.annotations.Nullable;

/** The files of one git commit, by their paths in the work tree. The only user of JGit. */
final class Revision implements AutoCloseable {
  private final Path root;
  private final String ref;
  private final List<Repository> repositories = new ArrayList<>();
  private final NavigableMap<Path, Blob> blobs = new TreeMap<>();
  private final List<Path> links = new ArrayList<>();

  private record Blob(Repository repository, ObjectId id) {}

  private Revision(Path root, String ref) {
    this.root = root;
    this.ref = ref;
  }

  /** Reads a ref of the repository that holds a folder. */
  static Revision open(Path folder, String ref) {
    Path root =
        Root.git(folder)
            .orElseThrow(() -> failure(ref, folder + " is not in a git repository", null));
    Revision revision = new Revision(root, ref);
    try {
      revision.list(root, ref);
      return revision;
    } catch (IOException | RevisionSyntaxException e) {
      revision.close();
      throw failure(ref, String.valueOf(e.getMessage()), e);
    }
  }

  Set<Path> files() {
    return blobs.keySet();
  }

  /** Whether the commit would hold this file if the file had existed. */
  boolean tracks(Path file) {
    return file.startsWith(root) && links.stream().noneMatch(file::startsWith);
  }

  /** Whether one of the commit's files has other content in the work tree. */
  boolean differs(Path file) {
    try (ObjectInserter hasher = new ObjectInserter.Formatter()) {
      return !hasher.idFor(Constants.OBJ_BLOB, Files.readAllBytes(file)).equals(blob(file).id());
    } catch (IOException e) {
      // The check of today's code names the unreadable file.
      return true;
    }
  }

  byte[] content(Path file) {
    Blob blob = blob(file);
    try {
      return blob.repository().open(blob.id()).getCachedBytes(Integer.MAX_VALUE);
    } catch (IOException e) {
      throw failure(ref, "this clone lacks the old content of " + file, e);
    }
  }

  @Override
  public void close() {
    repositories.forEach(Repository::close);
  }

  private Blob blob(Path file) {
    return Objects.requireNonNull(blobs.get(file));
  }

  private void list(Path workTree, String name) throws IOException {
    Repository repository =
        new FileRepositoryBuilder().setWorkTree(workTree.toFile()).setMustExist(true).build();
    repositories.add(repository);
    ObjectId tree = name.isBlank() ? null : repository.resolve(name + "^{tree}");
    if (tree == null) {
      throw new IOException("git knows no such ref. In a shallow clone, fetch it first");
    }
    try (TreeWalk walk = new TreeWalk(repository)) {
      walk.addTree(tree);
      walk.setRecursive(true);
      while (walk.next()) {
        Path path = workTree.resolve(walk.getPathString());
        int type = walk.getRawMode(0) & FileMode.TYPE_MASK;
        if (type == FileMode.TYPE_FILE) {
          blobs.put(path, new Blob(repository, walk.getObjectId(0)));
        } else if (type == FileMode.TYPE_SYMLINK) {
          links.add(path);
        } else if (Files.exists(path.resolve(".git"))) {
          list(path, walk.getObjectId(0).name());
        }
      }
    }
  }

  private static FaultlineException failure(String ref, String why, @Nullable Exception cause) {
    String message = "Cannot compare with '" + ref + "': " + why + ".";
    return cause == null ? new FaultlineException(message) : new FaultlineException(message, cause);
  }
}
