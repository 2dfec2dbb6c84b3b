#include "cli/rule_question.h"

#include "cli/draw.h"
#include "cli/filters.h"
#include "cli/output.h"
#include "cli/report.h"
#include "cli/rule_files.h"
#include "graph/keep/diagram.h"
#include "graph/naming.h"

static void describe_step(GString *out, const Names *names, const KeepStep *step)
{
    g_string_append(out, "\n    ");
    naming_qualified(out, names, step->symbol);
    g_string_append_printf(out, " %s", keep_cause_phrase(step->cause));
    if (step->rule)
        rule_describe(g_string_append_c(out, ' '), step->rule);
    else if (step->from)
        naming_qualified(g_string_append_c(out, ' '), names, step->from);
    if (step->file)
        g_string_append_printf(out, "  %s:%u", step->file, step->line);
}

static void explain(const RuleQuestion *question, const Rule *rule, const Element *element)
{
    g_autoptr(GString) text = g_string_new(NULL);
    KeepChain chain = {0};

    element_describe_fully(text, element);
    g_string_append(text, keep_chain(question->keep, element_symbol(element), &chain) ? " is kept:" : " is not kept");
    FOR_EACH (step, &chain)
        describe_step(text, question->analysis->names, step);
    report_note(question->options, "%s:%u: %s", rule->place.file, rule->place.line, text->str);
    VECTOR_FREE(&chain);
}

/* -whyareyoukeeping is answered on standard error, so that the result keeps ProGuard's form. */
static void explain_what_rules_ask(const RuleQuestion *question)
{
    FOR_EACH (match, &question->keep->shrinking.matches)
        FOR_EACH (element, &match->elements)
            if (match->rule->kind == RULE_WHY && !(*element)->is_generated)
                explain(question, match->rule, *element);
}

static Status check_rules(const Analysis *analysis)
{
    const uint32_t errors = rules_count_errors(&analysis->rules);

    if (errors == 0)
        return STATUS_OK;
    if (analysis->rules.files.count == 0)
        return status_fail(STATUS_NO_INPUT, "no rule file could be read");
    return status_fail(STATUS_BAD_DATA, "the rules have %u error%s", errors, errors == 1 ? "" : "s");
}

static Status answer_with_base(RuleQuestion *question, RuleAnswer *answer)
{
    return answer(question);
}

static Status ask(const Analysis *analysis, RuleAnswer *answer)
{
    g_autoptr(Keep) keep = rule_files_shrink(analysis);
    RuleQuestion question = {analysis->options, analysis, keep, NULL};

    if (analysis->rule_files.count == 0 && analysis->rules.rules.count == 0 && !keep_has_roots(keep))
        return status_fail(STATUS_NO_INPUT, "no ProGuard rules are among the inputs; name a file with --rules");
    if (keep->shrinking.program.classes.count == 0)
        report_note(analysis->options, "no Java code is among the inputs, so the rules were only parsed");
    explain_what_rules_ask(&question);
    return analysis->options->base ? answer_with_base(&question, answer) : answer(&question);
}

Status rule_question_ask(const Options *options, RuleAnswer *answer)
{
    Analysis analysis;
    Status status = analysis_run(&analysis, options, &(AnalysisRequest){.record_uses = true});

    if (status == STATUS_OK)
        status = check_rules(&analysis);
    if (status == STATUS_OK)
        status = ask(&analysis, answer);
    analysis_release(&analysis);
    return status;
}

static Status conclude(const RuleQuestion *question, Status status, bool has_findings)
{
    return status == STATUS_OK && question->options->check && has_findings ? STATUS_FINDINGS : status;
}

Status rule_question_deliver(const RuleQuestion *question, Sink *sink, bool has_findings)
{
    const Status status =
        output_write(question->options, question->options->output, sink->length ? sink->bytes : "", sink->length);

    sink_release(sink);
    return conclude(question, status, has_findings);
}

Status rule_question_draw(const RuleQuestion *question, View *view, const char *stem, bool has_findings)
{
    const Status status = draw_view(question->options, view, stem);

    view_free(view);
    return conclude(question, status, has_findings);
}

static char *line_of(const Element *element)
{
    GString *line = g_string_new(NULL);

    element_describe_fully(line, element);
    return g_string_free(line, FALSE);
}

static ElementList list_elements(const Keep *keep, const ElementAnswer *answer)
{
    ElementList elements = {0};

    FOR_EACH (class, &keep->shrinking.program.classes) {
        if (answer->lists(keep, *class))
            VECTOR_PUSH(&elements, *class);
        FOR_EACH (member, &(*class)->members)
            if (answer->lists(keep, *member))
                VECTOR_PUSH(&elements, *member);
    }
    return elements;
}

static GHashTable *lines_of_base(const RuleQuestion *question, const ElementAnswer *answer)
{
    GHashTable *lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    ElementList elements = question->base ? list_elements(question->base, answer) : (ElementList){0};

    FOR_EACH (element, &elements)
        g_hash_table_add(lines, line_of(*element));
    VECTOR_FREE(&elements);
    return lines;
}

static ElementList list_wanted_elements(const RuleQuestion *question, const ElementAnswer *answer,
                                        const Selection *selection)
{
    g_autoptr(GHashTable) known = lines_of_base(question, answer);
    ElementList elements = list_elements(question->keep, answer);
    uint32_t count = 0;

    FOR_EACH (element, &elements) {
        g_autofree char *line = line_of(*element);
        if (selection_has(selection, element_symbol(*element)) && !g_hash_table_contains(known, line))
            elements.items[count++] = *element;
    }
    elements.count = count;
    return elements;
}

static void write_json_element(Sink *sink, const Keep *keep, const Element *element)
{
    const Symbol *symbol = element_symbol(element);
    const Rule *rule = keep->seeded_by[element->index];
    g_autoptr(GString) text = g_string_new(NULL);

    sink_text(sink, "{\"class\":");
    sink_json_text(sink, element_class(element)->name);
    element_describe(text, element);
    sink_text(sink, ",\"member\":");
    sink_json_text(sink, element->owner ? text->str : NULL);
    sink_text(sink, ",\"id\":");
    sink_json_text(sink, symbol->id);
    sink_text(sink, ",\"file\":");
    sink_json_text(sink, symbol->unit->path);
    sink_format(sink, ",\"line\":%u,\"rule\":", symbol_line(symbol));
    if (rule)
        g_string_printf(text, "%s:%u", rule->place.file, rule->place.line);
    sink_json_text(sink, rule ? text->str : NULL);
    sink_byte(sink, '}');
}

static void write_json(Sink *sink, const Keep *keep, const char *name, const ElementList *elements)
{
    sink_format(sink, "{\"%s\":[", name);
    FOR_EACH (element, elements) {
        sink_text(sink, element == elements->items ? "\n" : ",\n");
        write_json_element(sink, keep, *element);
    }
    sink_text(sink, "\n]}\n");
}

static Status write_elements(const RuleQuestion *question, const ElementAnswer *answer, const ElementList *elements)
{
    Sink sink = {0};

    if (draw_is_requested(question->options)) {
        View *view = diagram_of_elements(&question->keep->shrinking.program, elements, answer->marks);
        return rule_question_draw(question, view, answer->file_stem, elements->count > 0);
    }
    if (question->options->format == FORMAT_JSON)
        write_json(&sink, question->keep, answer->name, elements);
    else
        answer->write_text(&sink, elements);
    return rule_question_deliver(question, &sink, elements->count > 0);
}

Status rule_question_list(const RuleQuestion *question, const ElementAnswer *answer)
{
    Selection selection;
    Status status = filters_select(&selection, question->analysis, question->keep, FOLLOW_CALLS);

    if (status == STATUS_OK) {
        ElementList elements = list_wanted_elements(question, answer, &selection);
        status = write_elements(question, answer, &elements);
        VECTOR_FREE(&elements);
    }
    selection_release(&selection);
    return status;
}
