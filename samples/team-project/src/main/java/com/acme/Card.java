package com.acme;

public record Card(String number, String brand) {}
