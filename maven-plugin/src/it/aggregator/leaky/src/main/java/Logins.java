class Logins {
  void login(String password) {
    System.out.println(password);
  }
}
