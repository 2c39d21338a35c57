/** Holds only a test, which checks both checkout services without their jars. */
package com.acme.findings;
