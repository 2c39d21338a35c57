class Keys {
  void show(String apiKey) {
    System.out.println(apiKey);
  }
}
