/* Judges each keep rule by what it does to the code at hand. */
#ifndef DRAFTER_GRAPH_KEEP_REVIEW_H
#define DRAFTER_GRAPH_KEEP_REVIEW_H
#include "graph/keep/result.h"

typedef enum {
    VERDICT_KEEPS,
    VERDICT_OUTSIDE, /* it is about a library that the code imports, or there is no code to try it on */
    VERDICT_NO_MATCH,
    VERDICT_COVERED, /* one other rule keeps all of it, and no less firmly */
} Verdict;

typedef struct {
    uint32_t classes, members;
} Tally;

typedef struct {
    const Match *match;
    Verdict verdict;
    const Rule *cover;
    Tally selected;
    Tally held_alone;                                  /* what shrinking would remove without this rule */
    VECTOR(const MemberSpecification *) stale_members; /* named exactly, in a class named exactly, and not there */
} Review;

typedef VECTOR(Review) Reviews;

Reviews reviews_make(const Keep *keep);
void reviews_release(Reviews *reviews);

/* Whether the user should change the rule. Those that libraries bring along are not theirs to change. */
bool review_is_finding(const Review *review);

#endif
