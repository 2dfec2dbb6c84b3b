#include "render/html_facts.h"

#include "graph/naming.h"
#include "graph/query/entry_points.h"

HtmlAccess html_access(const Symbol *symbol)
{
    if (symbol->language == LANGUAGE_OBJC)
        return entry_point_is_public(NULL, symbol) ? HTML_ACCESS_PUBLIC : HTML_ACCESS_PRIVATE;
    if (symbol_has(symbol, MODIFIER_PRIVATE | MODIFIER_FILE_PRIVATE))
        return HTML_ACCESS_PRIVATE;
    if (symbol_has(symbol, MODIFIER_PROTECTED))
        return HTML_ACCESS_PROTECTED;
    return symbol_has(symbol, MODIFIER_PUBLIC) ? HTML_ACCESS_PUBLIC : HTML_ACCESS_INTERNAL;
}

static void describe_parameters(GString *out, const Names *names, const Symbol *method)
{
    g_string_append_c(out, '(');
    for (uint32_t i = 0; i < method->parameter_count; i++) {
        g_string_append(out, i > 0 ? ", " : "");
        naming_type(out, names, method->parameters[i].type, method->language);
        g_string_append(out, method->parameters[i].flags & PARAMETER_VARIADIC ? "..." : "");
    }
    g_string_append_c(out, ')');
}

void html_describe_detail(GString *out, const Names *names, const Symbol *symbol)
{
    if (symbol->kind == SYMBOL_TYPE) {
        g_string_append(out, names_text(names, symbol->details->package));
        return;
    }
    if (!symbol->unit || symbol->form == METHOD_FORM_RESOURCE || symbol->form == METHOD_FORM_INITIALIZER)
        return;
    if (symbol->form != METHOD_FORM_PROPERTY)
        describe_parameters(out, names, symbol);
    if (symbol->type) {
        g_string_append(out, symbol->form == METHOD_FORM_PROPERTY ? "" : " → ");
        naming_type(out, names, symbol->type, symbol->language);
    }
}

void html_describe_keeping(GString *out, const Keep *keep, const Symbol *symbol)
{
    const Rule *rule = keep_state(keep, symbol) == KEEP_KEPT ? keep_rule(keep, symbol) : NULL;

    if (!rule)
        return;
    g_string_append_printf(out, "%s:%u: ", rule->place.file, rule->place.line);
    rule_describe(out, rule);
}

const char *html_entry_reason(const Names *names, const Symbol *symbol)
{
    switch (symbol_is_input(symbol) ? entry_point_of_program(names, symbol) : LIVE_NOT) {
    case LIVE_AS_MAIN:
        return "main";
    case LIVE_AS_STARTUP_CODE:
        return "start-up";
    case LIVE_AS_RESOURCE:
        return "resource";
    case LIVE_AS_ANNOTATED:
        return "annotated";
    default:
        return "";
    }
}
