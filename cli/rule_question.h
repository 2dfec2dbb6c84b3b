/* What `seeds`, `usage` and `rules` share: the analysis, that of --base, and the ways to answer. */
#ifndef DRAFTER_CLI_RULE_QUESTION_H
#define DRAFTER_CLI_RULE_QUESTION_H
#include "cli/analysis.h"
#include "graph/keep/result.h"
#include "graph/view.h"
#include "render/sink.h"

typedef struct {
    const Options *options;
    const Analysis *analysis;
    const Keep *keep;
    const Keep *base; /* NULL without --base */
} RuleQuestion;

typedef Status RuleAnswer(const RuleQuestion *question);

/* Analyzes the inputs and answers, unless the rules have errors: ProGuard would not run with those either. */
Status rule_question_ask(const Options *options, RuleAnswer *answer);

/* Writes out and releases what `sink` holds in memory. With --check, `has_findings` decides the status. */
Status rule_question_deliver(const RuleQuestion *question, Sink *sink, bool has_findings);

/* The same for a view, which it frees. */
Status rule_question_draw(const RuleQuestion *question, View *view, const char *stem, bool has_findings);

/* An answer that is a list of classes and members. */
typedef struct {
    const char *name;      /* the key in JSON */
    const char *file_stem; /* of a picture */
    uint32_t marks;        /* ViewMark bits of the listed elements */
    bool (*lists)(const Keep *keep, const Element *element);
    void (*write_text)(Sink *sink, const ElementList *elements);
} ElementAnswer;

/* Answers with the elements that it lists, that pass the filters, and that it does not list for --base. */
Status rule_question_list(const RuleQuestion *question, const ElementAnswer *answer);

#endif
