package com.acme.scenarios;

import java.util.List;

/**
 * What a scenario left behind.
 *
 * @param statuses the service's answers, in order
 * @param requests how often the service called the provider's endpoint that the scenario scripted
 * @param waits the seconds that the service waited between attempts
 * @param charges how often the provider took the customer's money
 * @param order the order's status in the database
 * @param bookings the order's rows in the ledger
 * @param texts how many SMS the customer got
 * @param content the receipt or the payment methods, where the scenario is about those
 */
public record Outcome(
    List<Integer> statuses,
    int requests,
    List<Long> waits,
    int charges,
    String order,
    int bookings,
    int texts,
    String content) {}
