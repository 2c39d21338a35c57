package dev.faultline.facts.team;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.discovery.Callbacks;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.logs.LogStatements;
import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.parse.Kind;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import java.util.List;

/**
 * What {@code is} means. For most roles the models say it all; a few take the analysis of the
 * family that owns them, so that a team's rule sees what the built-in rules see.
 */
final class RoleSites {
  private static final String REQUEST = "http-request";
  private static final String WRITE = "http-write";
  private static final String READ = "http-read";
  private static final String CALLBACK = "callback";
  private static final String DB_WRITE = "db-write";
  private static final String LOG = "log";
  private static final String SECRET_NAME = "secret-name";

  private final Observations observations;

  RoleSites(Observations observations) {
    this.observations = observations;
  }

  Program program() {
    return observations.program();
  }

  /** The calls that may play a role. */
  List<Value> calls(String role) {
    return switch (role) {
      case REQUEST, WRITE, READ -> requests().sites();
      case DB_WRITE -> everyCall();
      default -> program().calls(role);
    };
  }

  List<Method> methods(String role) {
    return role.equals(CALLBACK) ? Callbacks.in(observations).handlers() : program().methods(role);
  }

  Match plays(Value call, String role, boolean inContext) {
    return switch (role) {
      case REQUEST -> Match.of(requests().isRequest(call));
      case WRITE -> hasIntent(call, HttpCall.Intent.WRITE, inContext);
      case READ -> hasIntent(call, HttpCall.Intent.READ, inContext);
      case DB_WRITE -> writesDatabase(call, inContext);
      case LOG -> Match.of(LogStatements.isLog(call));
      default -> Match.of(call.is(role));
    };
  }

  boolean plays(Method method, String role) {
    return role.equals(CALLBACK)
        ? Callbacks.in(observations).isHandler(method)
        : method.model(role) != null;
  }

  /** Whether a role marks this method as an entry point, and not the calls of it. */
  boolean marks(Method method, String role) {
    Model model = method.model(role);
    return role.equals(CALLBACK)
        ? plays(method, role)
        : model != null && model.signature().annotation();
  }

  /** Whether a name plays a role whose entries are words. */
  boolean plays(String name, String role) {
    return role.equals(SECRET_NAME)
        ? observations
            .shared(SensitiveNames.class, each -> new SensitiveNames(program().models()))
            .isSecret(name)
        : Words.hasAny(name, program().models().words(role));
  }

  boolean needsCaller(Value call) {
    return requests().isRequest(call) && requests().describe(call).needsCaller();
  }

  /** Repositories and mappers have no word in common by which the index could find them. */
  private List<Value> everyCall() {
    return program().methodsIn(program().sources().java()).stream()
        .filter(method -> !method.isGenerated())
        .flatMap(method -> method.frame().values(Kind.CALL).stream())
        .toList();
  }

  private Match writesDatabase(Value call, boolean inContext) {
    Database database = Database.in(observations);
    return Match.of(database.isAccess(call))
        .and(() -> inContext ? Match.of(database.isWrite(call)) : Match.UNKNOWN);
  }

  private Match hasIntent(Value call, HttpCall.Intent wanted, boolean inContext) {
    if (!requests().isRequest(call)) {
      return Match.NO;
    }
    if (!inContext) {
      return Match.UNKNOWN;
    }
    HttpCall request = requests().describe(call);
    HttpCall.Intent intent = requests().intent(request);
    boolean open = request.needsCaller() && !call.inCallers().isEmpty();
    return open || intent == HttpCall.Intent.UNKNOWN ? Match.UNKNOWN : Match.of(intent == wanted);
  }

  private Requests requests() {
    return Requests.in(observations);
  }
}
