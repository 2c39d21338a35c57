class Sessions {
  void ended(String accessToken) {
    System.out.println("Ended " + + );
  }
}
