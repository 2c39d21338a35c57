package dev.faultline.report;

import dev.faultline.FaultlineException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.jspecify.annotations.Nullable;

/**
 * The files of one git commit, by their paths in the work tree. The only user of JGit. A file that
 * cannot be found in the commit counts as added, so that its findings are new and not excused.
 */
final class Revision implements AutoCloseable {
  private final Path root;
  private final String ref;
  private final List<Repository> repositories = new ArrayList<>();
  private final Map<Path, Blob> blobs = new TreeMap<>();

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
      if (!revision.list(root, ref)) {
        throw new IOException("git knows no such ref. In a shallow clone, fetch it first");
      }
      return revision;
    } catch (IOException e) {
      revision.close();
      throw failure(ref, String.valueOf(e.getMessage()), e);
    }
  }

  Set<Path> files() {
    return blobs.keySet();
  }

  boolean has(Path file) {
    return blob(file) != null;
  }

  /** Whether one of the commit's files has other content in the work tree. */
  boolean differs(Path file) {
    try (ObjectInserter hasher = new ObjectInserter.Formatter()) {
      ObjectId today = hasher.idFor(Constants.OBJ_BLOB, Files.readAllBytes(file));
      return !today.equals(Objects.requireNonNull(blob(file)).id());
    } catch (IOException e) {
      // The check of today's code names the unreadable file.
      return true;
    }
  }

  byte[] content(Path file) {
    Blob blob = Objects.requireNonNull(blob(file));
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

  /** Git holds a file that is reached through a symbolic link under its real path. */
  private @Nullable Blob blob(Path file) {
    Blob direct = blobs.get(file);
    try {
      return direct != null
          ? direct
          : blobs.get(root.resolve(root.toRealPath().relativize(file.toRealPath())));
    } catch (IOException | IllegalArgumentException missingOrOnAnotherDrive) {
      return null;
    }
  }

  /** Adds the files of a commit and its submodules, and says whether the commit is there. */
  private boolean list(Path workTree, String commit) throws IOException {
    Repository repository =
        new FileRepositoryBuilder().setWorkTree(workTree.toFile()).setMustExist(true).build();
    repositories.add(repository);
    ObjectId tree = treeOf(repository, commit);
    if (tree == null) {
      return false;
    }
    try (TreeWalk walk = new TreeWalk(repository)) {
      walk.addTree(tree);
      walk.setRecursive(true);
      while (walk.next()) {
        Path path = resolve(workTree, walk.getPathString());
        int type = walk.getRawMode(0) & FileMode.TYPE_MASK;
        if (path != null && type == FileMode.TYPE_FILE) {
          blobs.put(path, new Blob(repository, walk.getObjectId(0)));
        } else if (path != null
            && type == FileMode.TYPE_GITLINK
            && Files.exists(path.resolve(".git"))) {
          list(path, walk.getObjectId(0).name());
        }
      }
    }
    return true;
  }

  private static @Nullable ObjectId treeOf(Repository repository, String commit)
      throws IOException {
    try {
      return commit.isBlank() ? null : repository.resolve(commit + "^{tree}");
    } catch (MissingObjectException | RevisionSyntaxException unknown) {
      return null;
    }
  }

  /** Null for a name that this system cannot hold, such as a Chinese one in the POSIX locale. */
  private static @Nullable Path resolve(Path workTree, String name) {
    try {
      return workTree.resolve(name);
    } catch (InvalidPathException e) {
      return null;
    }
  }

  private static FaultlineException failure(String ref, String why, @Nullable Exception cause) {
    String message = "Cannot compare with '" + ref + "': " + why + ".";
    return cause == null ? new FaultlineException(message) : new FaultlineException(message, cause);
  }
}
