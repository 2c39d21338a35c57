package com.acme;

public final class Masks {
  private Masks() {}

  public static String lastFour(String number) {
    return "****" + number.substring(number.length() - 4);
  }

  public static String domainOf(String email) {
    return email.substring(email.indexOf('@') + 1);
  }
}
