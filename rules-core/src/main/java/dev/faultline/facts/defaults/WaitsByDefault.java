package dev.faultline.facts.defaults;

/** The client's library has no read timeout unless it is given one. */
public record WaitsByDefault(ClientUse use, String library) {}
