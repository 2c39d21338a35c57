package com.acme.checkout;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.EnableScheduling;

/** A shop's checkout: it charges orders, fetches receipts and books the provider's callbacks. */
@SpringBootApplication
@EnableScheduling
public class CheckoutApplication {
  public static void main(String[] args) {
    SpringApplication.run(CheckoutApplication.class, args);
  }

  @Bean
  Sleeper sleeper() {
    return duration -> Thread.sleep(duration.toMillis());
  }
}
