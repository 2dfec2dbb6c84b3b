#ifndef DRAFTER_TESTS_SUPPORT_TIMEOUT_H
#define DRAFTER_TESTS_SUPPORT_TIMEOUT_H

/* Ends a test that hangs. All tests share one value: when a later test is due before an earlier one, Criterion 2.4
 * loses the earlier one's timer, which LeakSanitizer then reports. */
enum {
    TEST_TIMEOUT_SECONDS = 300
};

#endif
