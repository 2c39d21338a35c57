/** What happens to both checkout services. The scenarios assert nothing: each twin's test does. */
@NullMarked
package com.acme.scenarios;

import org.jspecify.annotations.NullMarked;
