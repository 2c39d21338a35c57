/** A checkout service that keeps to the API error model. */
@NullMarked
package com.acme.checkout;

import org.jspecify.annotations.NullMarked;
