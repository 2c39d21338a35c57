class Keys {
  void revoked(String apiKey) {
    System.out.println("Revoked " + apiKey);
  }
}
