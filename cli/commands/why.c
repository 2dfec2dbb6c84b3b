/* `why`: the chain from a symbol back to what makes it live, or to the rule that keeps it. */
#include "cli/commands.h"
#include "cli/commands/question.h"
#include "render/answer.h"

/* One sentence: `subject phrase object`, where the object is a symbol, a rule, or nothing. */
typedef struct {
    const Symbol *subject, *object;
    const char *phrase, *rule;
    const char *file;
    uint32_t line;
} Link;

typedef struct {
    const Symbol *symbol;
    bool is_live;
    KeepState keep;
    VECTOR(Link) links;
} Explanation;

typedef struct {
    const Names *names;
    VECTOR(Explanation) explanations;
    Arena arena;
} Why;

static void add_link(Explanation *explanation, Link link)
{
    if (!link.file && link.object) {
        link.file = step_start(link.object).file;
        link.line = symbol_line(link.object);
    }
    VECTOR_PUSH(&explanation->links, link);
}

static Link link_of_step(KeepStep step, Arena *arena)
{
    Link link = {step.symbol, .phrase = keep_cause_phrase(step.cause), .file = step.file, .line = step.line};

    if (step.rule) {
        g_autoptr(GString) rule = g_string_new(NULL);
        rule_describe(rule, step.rule);
        link.rule = arena_text(arena, rule->str, rule->len);
    } else {
        link.object = step.from;
    }
    return link;
}

static bool explain_by_rules(Explanation *explanation, const Keep *keep, Arena *arena)
{
    KeepChain chain = {0};
    const bool is_kept = keep && keep_chain(keep, explanation->symbol, &chain);

    while (chain.count > 0)
        add_link(explanation, link_of_step(VECTOR_POP(&chain), arena));
    VECTOR_FREE(&chain);
    return is_kept;
}

static void explain_by_entry_points(Explanation *explanation, const Liveness *liveness)
{
    for (const Symbol *symbol = explanation->symbol; symbol;) {
        const LiveReason *reason = liveness_reason(liveness, symbol);
        add_link(explanation,
                 (Link){symbol, reason->from, live_cause_phrase(reason->cause), NULL, reason->file, reason->line});
        symbol = reason->from;
    }
}

static Explanation explain(const Version *version, const Symbol *symbol, Arena *arena)
{
    Explanation explanation = {symbol, liveness_is_live(version->liveness, symbol),
                               .keep = keep_state(version->keep, symbol)};

    if (!explain_by_rules(&explanation, version->keep, arena))
        explain_by_entry_points(&explanation, version->liveness);
    return explanation;
}

static void write_link(Sink *out, const Names *names, const Link *link, bool is_first)
{
    sink_format(out, "  %s%s", is_first ? "" : "which ", link->phrase);
    if (link->object || link->rule)
        sink_byte(out, ' ');
    if (link->object)
        answer_name(out, names, link->object);
    if (link->rule)
        sink_printable(out, link->rule);
    answer_place(out, link->file, link->line);
    sink_byte(out, '\n');
}

static void write_text(Sink *out, const void *content)
{
    const Why *why = content;

    FOR_EACH (explanation, &why->explanations) {
        sink_text(out, explanation > why->explanations.items ? "\n" : "");
        answer_name(out, why->names, explanation->symbol);
        answer_place(out, step_start(explanation->symbol).file, symbol_line(explanation->symbol));
        sink_text(out, explanation->keep == KEEP_UNUSED ? "  (ProGuard's shrinking removes it)\n" : "\n");
        FOR_EACH (link, &explanation->links)
            write_link(out, why->names, link, link == explanation->links.items);
    }
}

static void write_json_link(Sink *out, const Names *names, const Link *link)
{
    sink_text(out, "{\"subject\":");
    sink_json_text(out, link->subject->id);
    sink_text(out, ",\"reason\":");
    sink_json_text(out, link->phrase);
    sink_text(out, ",\"object\":");
    answer_json_symbol(out, names, link->object);
    sink_text(out, ",\"rule\":");
    sink_json_text(out, link->rule);
    sink_byte(out, ',');
    answer_json_place(out, link->file, link->line);
    sink_byte(out, '}');
}

static void write_json(Sink *out, const void *content)
{
    const Why *why = content;

    sink_text(out, "{\"answers\":[");
    FOR_EACH (explanation, &why->explanations) {
        answer_json_item(out, (size_t)(explanation - why->explanations.items));
        sink_text(out, "{\"symbol\":");
        answer_json_symbol(out, why->names, explanation->symbol);
        answer_json_flag(out, "live", explanation->is_live);
        sink_text(out, ",\"keep\":");
        sink_json_text(out, keep_state_name(explanation->keep));
        sink_text(out, ",\"chain\":[");
        FOR_EACH (link, &explanation->links) {
            answer_json_item(out, (size_t)(link - explanation->links.items));
            write_json_link(out, why->names, link);
        }
        sink_text(out, "\n]}");
    }
    sink_text(out, "\n]}\n");
}

/* NULL if the sentence has no object, and no place to stand for one. */
static ViewNode *draw_object(View *view, const Names *names, const Link *link)
{
    const char *note = link->rule ? link->rule : link->file;

    if (link->object)
        return view_symbol(view, names, link->object);
    return note ? view_node(view, note, note, SHAPE_NOTE) : NULL;
}

static void draw_link(View *view, const Names *names, const Link *link)
{
    ViewNode *subject = view_symbol(view, names, link->subject);
    ViewNode *object = draw_object(view, names, link);

    if (object)
        view_edge(view, subject, object, ARROW_USE, 0)->label = link->phrase;
    else if (subject->rows.count == 0)
        view_add_row(view, subject, link->phrase, SHAPE_FIELD, 0);
}

static View *draw(const void *content)
{
    const Why *why = content;
    View *view = view_new();

    FOR_EACH (explanation, &why->explanations) {
        view_symbol(view, why->names, explanation->symbol)->marks |= explanation->is_live ? MARK_FOCUS : MARK_FINDING;
        FOR_EACH (link, &explanation->links)
            draw_link(view, why->names, link);
    }
    return view;
}

static Status ask(const Version *present, const Version *base)
{
    const char *text = present->options.operands.items[0];
    Why why = {.names = present->graph->names};
    Symbols symbols = {0};
    uint32_t unused = 0;

    (void)base;
    if (!find_symbols(present->graph, text, FIND_ANY, &symbols))
        return question_refuse(present, text, FIND_ANY);
    FOR_EACH (symbol, &symbols) {
        VECTOR_PUSH(&why.explanations, explain(present, *symbol, &why.arena));
        unused += !VECTOR_LAST(&why.explanations).is_live;
    }
    const Status status =
        question_reply(&present->options, &(Reply){&why, unused, "Why", write_text, write_json, draw});
    FOR_EACH (explanation, &why.explanations)
        VECTOR_FREE(&explanation->links);
    VECTOR_FREE(&why.explanations);
    VECTOR_FREE(&symbols);
    arena_release(&why.arena);
    return status;
}

int why_command(const Options *options)
{
    return question_ask(options, NEEDS_LIVENESS, ask);
}
