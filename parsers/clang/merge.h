/* Puts clang's findings into the tree that our own parser made of the same file.
 *
 * Declarations stay ours, since we keep what clang's errors would lose. Each body that clang read soundly replaces
 * ours; definitions that only clang saw are added, and what its #if left out is removed. */
#ifndef DRAFTER_PARSERS_CLANG_MERGE_H
#define DRAFTER_PARSERS_CLANG_MERGE_H
#include "model/unit.h"
#include "parsers/clang/findings.h"

/* A finding, with the trust that its translation unit deserves. */
typedef struct {
    const Finding *finding;
    bool unit_has_errors; /* so an expression may have vanished anywhere in it, and an #if may have gone astray */
} Evidence;

typedef VECTOR(Evidence) Evidences;

typedef struct {
    size_t by_clang, by_parser; /* bodies */
} MergeCounts;

/* Gives `unit` a new tree in `arena`. Of evidence for the same definition, the first that can be trusted is used. */
MergeCounts merge_findings(Unit *unit, Arena *arena, const Evidences *evidences);

#endif
