import java.util.logging.Logger;

class Session implements Caller {
  private String accessToken;

  @Override
  public String describe() {
    return "the holder of " + accessToken;
  }

  void end() {
    Logger.getLogger("web").info("Ended " + accessToken);
  }
}
