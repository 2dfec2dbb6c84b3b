#include "graph/resolve/compiled.h"

#include "graph/link/members.h"
#include "graph/link/overrides.h"
#include "graph/link/unknown.h"
#include "graph/link/written.h"
#include "graph/naming.h"

static char primitive_letter(const Site *site, Name name)
{
    if (name == WORD_boolean || name == WORD_long)
        return name == WORD_long ? 'J' : 'Z';
    return g_ascii_toupper(*site_text(site, name));
}

static void append_descriptor(GString *out, const Site *site, const Type *type)
{
    for (type = substitute_erase(site, type); type_is(type, TYPE_ARRAY); type = type->parts[0])
        g_string_append_c(out, '[');
    if (type_is(type, TYPE_PRIMITIVE)) {
        g_string_append_c(out, primitive_letter(site, type->name));
    } else if (type_symbol(type)) {
        naming_binary(g_string_append_c(out, 'L'), site->linker->names, type->symbol);
        g_string_append_c(out, ';');
    }
}

/* `(parameters)`, as a compiler would describe a method of a source.                                    JVMS 4.3.3 */
static char *describe_parameters(const Site *site, const Symbol *method)
{
    const Symbol *class = method->owner;
    GString *out = g_string_new("(");

    if (method->form == METHOD_FORM_CONSTRUCTOR && class->owner && !symbol_has(class, MODIFIER_STATIC))
        append_descriptor(out, site, class->owner->type);
    for (uint32_t i = 0; i < method->parameter_count; i++) {
        g_string_append(out, method->parameters[i].flags & PARAMETER_VARIADIC ? "[" : "");
        append_descriptor(out, site, method->parameters[i].type);
    }
    return g_strdelimit(g_string_free(g_string_append_c(out, ')'), FALSE), ".", '/');
}

typedef enum {
    MATCH_NONE,
    MATCH_PARAMETERS, /* the result differs if the call goes through a bridge */
    MATCH_WHOLE,
} Match;

static Match match_descriptor(const Site *site, const Symbol *method, Name descriptor)
{
    const Node *own = method->unit->is_compiled ? node_child(method->node, NODE_LABEL) : NULL;
    const char *wanted = site_text(site, descriptor);

    if (own && own->name == descriptor)
        return MATCH_WHOLE;
    g_autofree char *described = own ? NULL : describe_parameters(site, method);
    const char *text = own ? site_text(site, own->name) : described;
    return strncmp(text, wanted, strcspn(wanted, ")") + 1) == 0 ? MATCH_PARAMETERS : MATCH_NONE;
}

static const Symbol *find_declared(const Site *site, const Symbol *class, Name name, Name descriptor)
{
    const Symbol *best = NULL;
    Match best_match = MATCH_NONE;

    FOR_NAMESAKES (method, members_named(class, name)) {
        const Match match = method->kind == SYMBOL_METHOD ? match_descriptor(site, method, descriptor) : MATCH_NONE;
        if (match > best_match) {
            best = method;
            best_match = match;
        }
    }
    return best;
}

/* A call that names a generic method of an ancestor reaches its override through a bridge. */
static const Symbol *nearest_override(const Site *site, const Symbol *class, const Symbol *base)
{
    FOR_EACH (ancestor, &tables_of(class)->ancestors) {
        if ((*ancestor)->symbol == base->owner)
            break;
        FOR_NAMESAKES (method, members_named((*ancestor)->symbol, base->name))
            if (method->kind == SYMBOL_METHOD && overrides_in(site, class, method, base))
                return method;
    }
    return base;
}

/* JVMS 5.4.3.3 */
static const Symbol *find_inherited(const Site *site, const Symbol *class, Name name, Name descriptor)
{
    FOR_EACH (ancestor, &tables_of(class)->ancestors) {
        const Symbol *method = find_declared(site, (*ancestor)->symbol, name, descriptor);
        if (method)
            return nearest_override(site, class, method);
    }
    return find_declared(site, site->linker->known[JAVA_OBJECT], name, descriptor);
}

static const Symbol *find_target(const Site *site, const Symbol *class, Name name, Name descriptor)
{
    const bool is_constructor = name == SIGN_CONSTRUCTOR;

    if (is_constructor && class->unit && symbol_is_anonymous(class))
        return tables_of(class)->initializers[false];
    const Symbol *method =
        is_constructor ? find_declared(site, class, name, descriptor) : find_inherited(site, class, name, descriptor);
    const UnknownMethod missing = {LANGUAGE_JAVA, is_constructor ? class : resolver_likely_owner(class), name,
                                   is_constructor ? METHOD_FORM_CONSTRUCTOR : METHOD_FORM_METHOD, false};
    return method ? method : unknown_method(site->linker, missing);
}

void compiled_resolve_call(Resolver *resolver, const Node *node)
{
    const bool is_reference = node->kind == NODE_METHOD_REFERENCE;
    const Node *call = node + is_reference;
    const Symbol *named = type_symbol(resolver_written(resolver, call + 1));
    const Symbol *class = named ? named : resolver_known(resolver, JAVA_OBJECT); /* an array has Object's methods */
    const Symbol *target = find_target(&resolver->site, class, call->name, node_next(call + 1)->name);

    resolver_record(resolver, is_reference ? EDGE_REFERENCE : EDGE_CALL, target, call, false);
}
