package dev.faultline.facts.money;

import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import java.util.stream.Stream;

/** Tells the requests that only tell someone: mail, SMS, push and outgoing webhooks. */
public final class Notifications {
  private Notifications() {}

  /** Goes by the request's address and operation, and by the code between a frame and it. */
  public static boolean isOne(HttpCall request, Frame top) {
    Value call = request.call();
    Program program = call.program();
    if (call.is("notification")) {
      return true;
    }
    Stream<String> addresses = request.urls().stream().map(url -> url.replaceFirst("\\?.*", ""));
    return Stream.concat(addresses, Stream.of(call.ownerType().name(), call.name()))
            .anyMatch(name -> CallbackWords.says(program, name, "message-address-word"))
        || Stream.concat(Stream.of(call), call.surroundings().stream())
            .map(Value::frame)
            .filter(frame -> frame.isWithin(top))
            .map(frame -> frame.method().declared())
            .anyMatch(Notifications::sendsMessages);
  }

  /**
   * "Notify" and "webhook" name what comes in too, so they count only beside a word for sending.
   */
  private static boolean sendsMessages(Method method) {
    Program program = method.frame().body().program();
    String name = method.owner().simpleName() + " " + method.name();
    return CallbackWords.says(program, name, "message-channel-word")
        || (CallbackWords.says(program, name, "message-address-word")
            && CallbackWords.says(program, name, "sending-word"))
        || (Words.of(method.name()).indexOf("notify") == 0 && Words.of(method.name()).size() > 1);
  }
}
