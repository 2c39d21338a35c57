package dev.faultline.report.gate;

import dev.faultline.FaultlineException;
import dev.faultline.report.Root;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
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

  private boolean isMergeBase = true;

  private record Blob(Repository repository, ObjectId id) {}

  private Revision(Path root, String ref) {
    this.root = root;
    this.ref = ref;
  }

  /** Reads the commit at which the work tree that holds a folder parted from a ref. */
  static Revision open(Path folder, String ref) {
    Path root =
        Root.git(folder)
            .orElseThrow(() -> failure(ref, folder + " is not in a git repository", null));
    Revision revision = new Revision(root, ref);
    try {
      Repository repository = revision.repository(root);
      ObjectId named = commitOf(repository, ref);
      if (named == null) {
        throw new IOException("git knows no such ref. In a shallow clone, fetch it first");
      }
      ObjectId base = mergeBase(repository, named);
      revision.isMergeBase = base != null;
      revision.list(root, repository, base == null ? named : base);
      return revision;
    } catch (IOException e) {
      revision.close();
      throw failure(ref, String.valueOf(e.getMessage()), e);
    }
  }

  /** False if the history is cut short or unrelated, so that this is the ref's own commit. */
  boolean isMergeBase() {
    return isMergeBase;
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

  private Repository repository(Path workTree) throws IOException {
    Repository repository =
        new FileRepositoryBuilder().setWorkTree(workTree.toFile()).setMustExist(true).build();
    repositories.add(repository);
    return repository;
  }

  /** While a merge is under way, the work tree has several heads, and the latest base counts. */
  private static @Nullable ObjectId mergeBase(Repository repository, ObjectId named)
      throws IOException {
    List<ObjectId> heads =
        new ArrayList<>(Objects.requireNonNullElse(repository.readMergeHeads(), List.of()));
    Optional.ofNullable(commitOf(repository, Constants.HEAD)).ifPresent(heads::add);
    RevCommit latest = null;
    try (RevWalk walk = new RevWalk(repository)) {
      for (ObjectId head : heads) {
        walk.reset();
        walk.setRevFilter(RevFilter.MERGE_BASE);
        walk.markStart(List.of(walk.parseCommit(named), walk.parseCommit(head)));
        RevCommit base = walk.next();
        if (base != null && (latest == null || walk.isMergedInto(latest, base))) {
          latest = base;
        }
      }
    }
    return latest;
  }

  /** Adds the files of a commit, and of those of its submodules whose commits are there. */
  private void list(Path workTree, Repository repository, ObjectId commit) throws IOException {
    try (TreeWalk walk = new TreeWalk(repository)) {
      walk.addTree(repository.parseCommit(commit).getTree());
      walk.setRecursive(true);
      while (walk.next()) {
        Path path = resolve(workTree, walk.getPathString());
        int type = walk.getRawMode(0) & FileMode.TYPE_MASK;
        if (path != null && type == FileMode.TYPE_FILE) {
          blobs.put(path, new Blob(repository, walk.getObjectId(0)));
        } else if (path != null
            && type == FileMode.TYPE_GITLINK
            && Files.exists(path.resolve(".git"))) {
          Repository submodule = repository(path);
          ObjectId pinned = commitOf(submodule, walk.getObjectId(0).name());
          if (pinned != null) {
            list(path, submodule, pinned);
          }
        }
      }
    }
  }

  private static @Nullable ObjectId commitOf(Repository repository, String commit)
      throws IOException {
    try {
      return commit.isBlank() ? null : repository.resolve(commit + "^{commit}");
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
