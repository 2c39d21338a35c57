// This file is in GBK. Read as UTF-8, it does not parse.
class Logins {
  private final String Ç°×º = "µÇÂ¼Ê§°Ü£º";

  void refused(String password) {
    System.out.println(Ç°×º + password);
  }
}
