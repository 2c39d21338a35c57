/** A checkout service that breaks every rule. A comment marks each line that Faultline reports. */
package com.acme.checkout;
