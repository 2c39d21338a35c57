class Devices {
  void pair(String deviceId) {
    System.out.println("Paired " + deviceId);
  }
}
