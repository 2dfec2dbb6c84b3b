/* Swift's names and members that are read as values. */
#include "graph/languages/swift/swift.h"
#include "graph/languages/swift_objc/bridge.h"
#include "graph/link/unknown.h"

/* A global, static or lazy variable gets its value when it is first read. */
static void record_first_read(Resolver *resolver, const Symbol *variable, const Node *place, bool is_guess)
{
    const Symbol *initializer =
        map_get(&linker_file(resolver->env.linker, variable->unit)->by_node, (uintptr_t)variable->node);

    if (initializer && initializer != resolver->caller &&
        (!variable->owner || symbol_has(variable, MODIFIER_STATIC | MODIFIER_LAZY)))
        resolver_record(resolver, EDGE_PROPERTY, initializer, place, is_guess);
}

static void record_read(Resolver *resolver, const Symbol *value, const Node *place, bool is_guess)
{
    if (symbol_is_library(value) || resolver->trial_depth > 0)
        return;
    swift_hold(resolver, value, place, is_guess);
    if (value->is_proxy) {
        const Symbol *accessor = place == resolver->postfix.changed ? ((const Proxy *)value)->setter : value;
        resolver_record(resolver, EDGE_PROPERTY, accessor, place, is_guess);
    } else if (value->kind != SYMBOL_METHOD) {
        resolver_record(resolver, EDGE_FIELD_USE, value, place, is_guess);
        record_first_read(resolver, value, place, is_guess);
    } else if (symbol_only_observes(value)) {
        resolver_record(resolver, EDGE_FIELD_USE, value, place, is_guess);
        resolver->postfix.observed = value;
        resolver->postfix.observed_at = place;
    } else {
        resolver_record(resolver, EDGE_PROPERTY, value, place, is_guess);
    }
}

void swift_note_change(Resolver *resolver)
{
    swift_write_holders(resolver);
    if (resolver->postfix.observed)
        resolver_record(resolver, EDGE_PROPERTY, resolver->postfix.observed, resolver->postfix.observed_at, false);
    resolver->postfix.observed = NULL;
}

bool swift_read_offered(Call *call, const Type **type)
{
    Candidate *chosen = call_choose(call);

    if (!chosen)
        return false;
    if (!swift_library_witness(chosen))
        record_read(call->resolver, chosen->method, call->node, call->is_guess);
    *type = call_complete(call, chosen);
    return true;
}

/* The same place, for what is read there without being named. */
static const Node *unspelled(Resolver *resolver, const Node *place)
{
    const Node copy = {.kind = NODE_MISSING, .column = place->column, .size = 1, .line = place->line};
    return arena_copy(resolver->env.arena, &copy, sizeof copy);
}

bool swift_read_member(Resolver *resolver, const Type *receiver, Name name, const Node *place, const Type *expected,
                       const Type **type)
{
    Call call = call_begin_typed(resolver, name == place->name ? place : unspelled(resolver, place), NULL, 0);

    call.expected = expected;
    swift_visit_members(resolver, receiver, name, WANT_VALUE, swift_offer, &call);
    return swift_read_offered(&call, type);
}

bool swift_read_global(Resolver *resolver, const Node *place, const Type **type)
{
    Call call = call_begin_typed(resolver, place, NULL, 0);

    swift_visit_globals(resolver, place->name, WANT_VALUE, swift_offer, &call);
    return swift_read_offered(&call, type);
}

/* Guesses the project's property of this name, if `offer` lets only one pass. */
static bool try_guess(Resolver *resolver, const Node *node, MemberVisit *offer, const Type **type)
{
    Call call = call_begin_typed(resolver, node, NULL, 0);

    swift_visit_guesses(resolver, node->name, node[1].kind == NODE_INFERRED, WANT_VALUE, offer, &call);
    if (!call.candidates || call.candidates->next)
        return false;
    const Symbol *value = call.candidates->method;
    record_read(resolver, value, node, true);
    *type = value->type && !value->type->is_generic ? value->type : NULL;
    return true;
}

static const Type *read_on_unknown(Resolver *resolver, const Node *node)
{
    const Type *type = NULL;

    if (!try_guess(resolver, node, swift_offer, &type) && !resolver->postfix.is_foreign)
        occurrences_add_unresolved(resolver, node);
    return type;
}

static const Type *read_missing(Resolver *resolver, const Node *node, const Type *receiver)
{
    const Symbol *owner = resolver_likely_owner(type_symbol(receiver));
    const Type *type = NULL;

    if (owner && !owner->unit && try_guess(resolver, node, swift_offer_if_inheritable, &type))
        return type;
    return swift_missing_member(resolver, node, receiver);
}

bool swift_read_element(const Resolver *resolver, const Type *tuple, Name name, const Type **type)
{
    const char *text = env_text(&resolver->env, name);

    for (uint32_t i = 0; i < tuple->count; i++) {
        const bool has_label = type_is(tuple->parts[i], TYPE_LABELED) && tuple->parts[i]->name == name;
        if (has_label || (g_ascii_isdigit(text[0]) && strtoul(text, NULL, 10) == i)) {
            *type = type_unlabeled(tuple->parts[i]);
            return true;
        }
    }
    return false;
}

static bool read_any(Resolver *resolver, const Type *receiver, const Node *node, const Type *expected,
                     const Type **type);

/* `binding.name` is `binding[dynamicMember: \.name]`. */
static bool read_dynamic(Resolver *resolver, const Type *receiver, const Node *node, const Type **type)
{
    const Type *const unknown = NULL;
    Call call = call_begin_typed(resolver, node, &unknown, 1);

    call.arguments.items[0].label = resolver->env.linker->spelled[NAME_DYNAMIC_MEMBER];
    swift_visit_members(resolver, receiver, WORD_subscript, WANT_FUNCTION, swift_offer, &call);
    Candidate *chosen = call_choose(&call);
    if (!chosen || resolver->type_depth > 0)
        return false;
    const Type *path = substitute(&resolver->env, call_parameter(&call, chosen, 0), &chosen->bindings);
    const Type *parts[2] = {type_part(path, 0), NULL};
    swift_enter_receiver(resolver, parts[0]);
    resolver->type_depth++; /* a root may be dynamic in its turn, without end */
    if (type_symbol(path) && path->count == 2 && read_any(resolver, parts[0], node, NULL, &parts[1]))
        call.arguments.items[0].type = type_named(resolver->env.arena, path->symbol, parts, 2);
    resolver->type_depth--;
    if (!symbol_is_library(chosen->method))
        resolver_record(resolver, EDGE_PROPERTY, chosen->method, node, call.candidates->next != NULL);
    *type = call_complete(&call, chosen);
    return true;
}

static bool read_any(Resolver *resolver, const Type *receiver, const Node *node, const Type *expected,
                     const Type **type)
{
    if (type_is(receiver, TYPE_TUPLE))
        return swift_read_element(resolver, receiver, node->name, type);
    if (!node_child(node, NODE_LABEL) && swift_read_member(resolver, receiver, node->name, node, expected, type))
        return true;
    *type = node->kind == NODE_MEMBER ? swift_nested_type(resolver, receiver, node) : NULL;
    return *type || (receiver && swift_refer(resolver, receiver, node, expected, type)) ||
           swift_read_wrapper(resolver, receiver, node, type) ||
           (node->kind == NODE_MEMBER && read_dynamic(resolver, receiver, node, type));
}

static bool is_module(const Resolver *resolver, Name name)
{
    FOR_EACH (import, &resolver->env.file->imports)
        if (import->qualifier == name)
            return true;
    return unit_is_imported_as(resolver->env.file->unit, name) ||
           names_equal(resolver->env.linker->names, name, "Swift");
}

static const Type *undeclared_name(Resolver *resolver, const Node *node)
{
    const char *text = env_text(&resolver->env, node->name);

    if (node->name == SIGN_ELLIPSIS) /* `items[...]` */
        return swift_known(resolver, SWIFT_RANGE_FROM, NULL);
    if (is_module(resolver, node->name))
        return type_leaf(resolver->env.arena, TYPE_PACKAGE, node->name);
    if (!g_ascii_isupper(text[0]) || strchr(text, '_'))
        return NULL;

    const Type *type = unknown_type(resolver->env.linker, LANGUAGE_SWIFT, NO_NAME, node->name)->type;
    occurrences_add_type(resolver, type, node);
    return resolver_meta(resolver, type);
}

const Type *swift_type_of_name(Resolver *resolver, const Node *node, const Type *expected)
{
    const bool has_labels = node_child(node, NODE_LABEL);
    const Type *type = NULL;

    if (node->flags & NAME_MODULE)
        return type_leaf(resolver->env.arena, TYPE_PACKAGE, node->name);
    FOR_LOCALS (local, resolver) {
        if (local->name == node->name && (local->symbol || !has_labels))
            return local->symbol ? swift_refer_to(resolver, local->symbol, node) : local->type;
        if (local->name)
            continue;
        const Type *meta = swift_initial_receiver(resolver, local);
        if (read_any(resolver, swift_implicit_receiver(resolver, local), node, expected, &type) ||
            (meta && read_any(resolver, meta, node, expected, &type)))
            return type;
    }
    if (swift_read_global(resolver, node, &type))
        return type;
    type = swift_type_named(resolver, node);
    return type || swift_refer(resolver, NULL, node, expected, &type) ? type : undeclared_name(resolver, node);
}

static bool is_reference_type(Resolver *resolver, const Type *type)
{
    const Symbol *symbol = type_symbol(swift_unwrap(resolver, type));
    return symbol && (symbol->form == TYPE_FORM_CLASS || symbol->form == TYPE_FORM_ACTOR);
}

const Type *swift_type_of_member(Resolver *resolver, const Node *node, const Type *expected)
{
    const Type *receiver = swift_reduce(resolver, swift_type_of_receiver(resolver, node, expected));
    const bool is_type = type_is(receiver, TYPE_META);
    const Type *unwrapped = is_type ? resolver_meta(resolver, swift_unwrap(resolver, receiver->parts[0]))
                                    : swift_unwrap(resolver, receiver);
    const bool prefers_wrapped = swift_is(resolver, receiver, SWIFT_OPTIONAL) && receiver->flags & OPTIONAL_IMPLICIT;
    const Type *type = NULL;

    if (node->name == WORD_self || swift_is_mistake(receiver))
        return receiver;
    swift_enter_receiver(resolver, receiver);
    if (is_reference_type(resolver, receiver))
        resolver->postfix.observed = NULL; /* changing an object does not change the property that holds it */
    if (type_is(receiver, TYPE_PACKAGE))
        return swift_read_global(resolver, node, &type) || swift_refer(resolver, NULL, node, expected, &type)
                   ? type
                   : swift_nested_type(resolver, receiver, node);
    if (read_any(resolver, prefers_wrapped ? unwrapped : receiver, node, expected, &type) ||
        (!type_equal(unwrapped, receiver) &&
         read_any(resolver, prefers_wrapped ? receiver : unwrapped, node, expected, &type)))
        return type;
    return unwrapped ? read_missing(resolver, node, unwrapped) : read_on_unknown(resolver, node);
}
