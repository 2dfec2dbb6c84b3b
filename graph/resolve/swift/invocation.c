/* Swift's calls: of methods, functions, initializers, subscripts and closures. */
#include "graph/link/unknown.h"
#include "graph/resolve/swift/swift.h"

static void record_unknown(Call *call, const Symbol *owner, Name name, bool is_static)
{
    Resolver *resolver = call->resolver;
    const UnknownMethod missing = {LANGUAGE_SWIFT, owner, name,
                                   name == WORD_init ? METHOD_FORM_CONSTRUCTOR : METHOD_FORM_METHOD, is_static};

    if (resolver->trial_depth == 0)
        resolver_record(resolver, EDGE_CALL, unknown_method(resolver->site.linker, missing), call->node, false);
}

static void record(Call *call, const Symbol *target)
{
    if (target->kind == SYMBOL_METHOD && target->form != METHOD_FORM_SUBSCRIPT)
        resolver_record(call->resolver, EDGE_CALL, target, call->node, call->is_guess);
    else if (!symbol_is_library(target))
        resolver_record(call->resolver, target->kind == SYMBOL_METHOD ? EDGE_PROPERTY : EDGE_FIELD_USE, target,
                        call->node, call->is_guess);
}

static const Type *finish(Call *call, Candidate *chosen)
{
    if (symbol_has(chosen->method, MODIFIER_MUTATING))
        swift_note_change(call->resolver);
    call->resolver->postfix.observed =
        chosen->method->form == METHOD_FORM_SUBSCRIPT ? call->resolver->postfix.observed : NULL;
    record(call, chosen->method);
    return call_complete(call, chosen);
}

static bool library_may_have(const Call *call, const Symbol *method)
{
    const Namesakes *namesakes = resolver_namesakes(call->resolver, LANGUAGE_SWIFT, method->name);
    return !namesakes || namesakes->library_has_one;
}

/* When no candidate's types fit, ours are wrong or the library has another. The project's method is taken only where
 * no library could have supplied one. */
static Candidate *choose(Call *call, const Symbol *type)
{
    Candidate *chosen = call_choose(call);
    const Candidate *first = call->candidates;

    if (chosen && type && !type->unit && chosen->cost % COST_WRONG_EFFECT >= COST_DOUBTFUL)
        return NULL;
    if (chosen || !first)
        return chosen;
    bool has_library_one = false;
    FOR_CANDIDATES (candidate, call)
        has_library_one |= symbol_is_library(candidate->method);
    if (!symbol_is_library(first->method) &&
        (has_library_one || (type && symbol_is_library(type) && library_may_have(call, first->method))))
        return NULL;
    return call_choose_surely(call);
}

/* The alias or generic by which a call names the type `made`, if it does. */
static Name spelled_type(const Call *call, const Symbol *made)
{
    const Node *node = call->node->name == WORD_init && call->node->size > 1 ? call->node + 1 : call->node;
    const bool is_named = node->kind == NODE_CALL || node->kind == NODE_NAME || node->kind == NODE_MEMBER;

    return is_named && node->name != WORD_Self && (!made || node->name != made->name) &&
                   g_ascii_isupper(*site_text(&call->resolver->site, node->name))
               ? node->name
               : NO_NAME;
}

/* It is shown under the type as the call writes it, wherever the library declares it. */
static void record_library_initializer(Call *call, const Symbol *made)
{
    const Name spelled = call->resolver->trial_depth == 0 ? spelled_type(call, made) : NO_NAME;
    const Symbol *owner = spelled ? unknown_type(call->resolver->site.linker, LANGUAGE_SWIFT, NO_NAME, spelled) : made;

    if (owner)
        record_unknown(call, owner, WORD_init, false);
}

static const Type *construct(Call *call, const Type *meta)
{
    Resolver *resolver = call->resolver;
    const Type *type = swift_reduce(resolver, meta->parts[0]);
    const Symbol *symbol = type_symbol(type);

    call->candidates = call->last_candidate = NULL;
    swift_visit_members(resolver, meta, WORD_init, WANT_FUNCTION, swift_offer, call);
    Candidate *chosen = choose(call, symbol);
    const bool is_own = chosen && chosen->method->owner == symbol;
    if (chosen && (!symbol_is_library(chosen->method) || ((is_own || !symbol) && !spelled_type(call, symbol))))
        record(call, chosen->method);
    else
        record_library_initializer(call, symbol);

    const Type *inferred = call_complete(call, chosen);
    const Type *made = is_own && inferred ? inferred : type;
    if (symbol && made->count < tables_of(symbol)->variables.count &&
        type_symbol(swift_unwrap(resolver, call->expected)) == symbol)
        made = swift_unwrap(resolver, call->expected);
    return chosen && symbol_has(chosen->method, MODIFIER_FAILABLE) ? swift_known(resolver, SWIFT_OPTIONAL, made) : made;
}

static const Type *apply_function(Call *call, const Type *function)
{
    for (uint32_t i = 0; i < call->arguments.count; i++)
        if (call->arguments.items[i].is_deferred && call->resolver->trial_depth == 0)
            type_of(call->resolver, call->arguments.items[i].node,
                    function && i + 1 < function->count ? function->parts[i] : NULL);
    return type_result(function);
}

/* Calls a value: a closure, a type, or something with callAsFunction. */
static const Type *apply(Call *call, const Type *callee)
{
    Resolver *resolver = call->resolver;
    const Type *plain = swift_unwrap(resolver, callee);

    if (type_is(plain, TYPE_META))
        return construct(call, plain);
    call->candidates = call->last_candidate = NULL;
    swift_visit_members(resolver, plain, WORD_callAsFunction, WANT_FUNCTION, swift_offer, call);
    Candidate *chosen = choose(call, NULL);
    return chosen ? finish(call, chosen) : apply_function(call, swift_function_of(resolver, plain));
}

static bool is_callable(Call *call, const Type *type)
{
    const Type *plain = swift_unwrap(call->resolver, type);
    Call trial = *call;

    if (type_symbol(plain) && plain->symbol->unit) {
        trial.candidates = trial.last_candidate = NULL;
        swift_visit_members(call->resolver, plain, WORD_callAsFunction, WANT_FUNCTION, swift_offer, &trial);
        return trial.candidates != NULL;
    }
    FOR_EACH (argument, &call->arguments)
        if (argument->label && !type_is(plain, TYPE_META))
            return false;
    return true;
}

static bool has_callable_value(Call *call, const Type *receiver)
{
    Resolver *resolver = call->resolver;
    const Type *value = NULL;

    resolver->trial_depth++;
    const bool found = swift_read_member(resolver, receiver, call->node->name, call->node, NULL, &value);
    resolver->trial_depth--;
    return found && is_callable(call, value);
}

/* Calls a method of `receiver`, or a property that holds a closure. False if it has neither. */
static bool try_member(Call *call, const Type *receiver, const Type **result)
{
    Resolver *resolver = call->resolver;
    const Type *self = type_is(receiver, TYPE_META) ? receiver->parts[0] : receiver;

    call->candidates = call->last_candidate = NULL;
    swift_visit_members(resolver, receiver, call->node->name, WANT_FUNCTION, swift_offer, call);
    Candidate *chosen = call_choose(call);
    if (!chosen && has_callable_value(call, receiver)) {
        swift_read_member(resolver, receiver, call->node->name, call->node, NULL, result);
        *result = apply(call, *result);
        return true;
    }
    chosen = chosen ? chosen : choose(call, type_symbol(self));
    if (chosen)
        *result = finish(call, chosen);
    return chosen != NULL;
}

static bool try_global(Call *call, const Type **result)
{
    call->candidates = call->last_candidate = NULL;
    swift_visit_globals(call->resolver, call->node->name, WANT_FUNCTION, swift_offer, call);
    Candidate *chosen = choose(call, NULL);
    if (chosen)
        *result = finish(call, chosen);
    else if (swift_read_global(call->resolver, call->node, result))
        *result = apply(call, *result);
    else
        return false;
    return true;
}

static bool try_local_functions(Call *call, const Local *innermost, const Type **result)
{
    call->candidates = call->last_candidate = NULL;
    for (const Local *local = innermost; local->name == innermost->name || local->symbol; local--) {
        if (local->name == innermost->name && local->symbol && local->symbol->scope == innermost->symbol->scope)
            swift_offer(call, local->symbol, NULL, NULL);
        if (local == call->resolver->locals.items)
            break;
    }
    Candidate *chosen = choose(call, NULL);
    if (chosen)
        *result = finish(call, chosen);
    return chosen != NULL;
}

static const Type *call_undeclared(Call *call)
{
    Resolver *resolver = call->resolver;
    const Name name = call->node->name;
    const Symbol *own = resolver_own_type(resolver);
    const Symbol *library = resolver_likely_owner(own);

    if (g_ascii_isupper(*site_text(&resolver->site, name)))
        return construct(
            call, resolver_meta(resolver, unknown_type(resolver->site.linker, LANGUAGE_SWIFT, NO_NAME, name)->type));
    const bool is_inherited =
        library && symbol_is_library(library) && (!symbol_is_interface(library) || library == own);
    record_unknown(call, is_inherited ? library : NULL, name, !is_inherited);
    return call_complete(call, NULL);
}

static const Type *call_unqualified(Call *call)
{
    Resolver *resolver = call->resolver;
    const Type *result = NULL;

    for (uint32_t i = resolver->locals.count; i-- > 0;) { /* by index, since a trial may move the locals */
        const Local local = resolver->locals.items[i];
        if (local.name == call->node->name && !local.symbol && is_callable(call, local.type))
            return apply(call, local.type);
        if (local.name == call->node->name && local.symbol &&
            try_local_functions(call, &resolver->locals.items[i], &result))
            return result;
        if (!local.name && try_member(call, swift_implicit_receiver(resolver, &local), &result))
            return result;
    }
    if (try_global(call, &result))
        return result;
    const Type *meta = swift_type_named(resolver, call->node);
    return meta ? construct(call, meta) : call_undeclared(call);
}

static const Type *call_on_unknown(Call *call)
{
    call->candidates = call->last_candidate = NULL;
    swift_visit_guesses(call->resolver, call->node->name, call->node[1].kind == NODE_INFERRED, WANT_FUNCTION,
                        swift_offer, call);
    Candidate *chosen = call_choose(call);
    FOR_CANDIDATES (other, call)
        if (chosen && other->method->owner != chosen->method->owner)
            chosen = NULL;
    if (!chosen) {
        record_unknown(call, NULL, call->node->name, false);
        return call_complete(call, NULL);
    }
    call->is_guess = true;
    const Type *result = finish(call, chosen);
    return result && result->is_generic ? NULL : result;
}

static const Type *call_missing(Call *call, const Type *receiver)
{
    Resolver *resolver = call->resolver;
    const bool is_type = type_is(receiver, TYPE_META);
    const Type *self = is_type ? receiver->parts[0] : receiver;
    const Bounds bounds = swift_bounds_of(resolver, self);
    const Symbol *owner = bounds.count ? resolver_likely_owner(bounds.items[0]->symbol) : NULL;

    if (is_type && owner && symbol_is_library(owner) && g_ascii_isupper(*site_text(&resolver->site, call->node->name)))
        return call_undeclared(call);

    record_unknown(call, owner, call->node->name, is_type && owner);
    call_complete(call, NULL);
    return swift_missing_member(resolver, call->node, receiver);
}

static const Type *call_member(Call *call, const Type *receiver)
{
    Resolver *resolver = call->resolver;
    const bool is_type = type_is(receiver, TYPE_META);
    const Type *unwrapped = is_type ? resolver_meta(resolver, swift_unwrap(resolver, receiver->parts[0]))
                                    : swift_unwrap(resolver, receiver);
    const bool prefers_wrapped = swift_is(resolver, receiver, SWIFT_OPTIONAL) && receiver->flags & OPTIONAL_IMPLICIT;
    const Type *result = NULL;

    if (call->node->name == WORD_init && unwrapped) {
        const Type *named = call->node[1].kind == NODE_INFERRED ? unwrapped : receiver;
        return construct(call, is_type ? named : resolver_meta(resolver, named));
    }
    if (type_is(receiver, TYPE_PACKAGE) && try_global(call, &result))
        return result;
    const Type *nested = swift_nested_type(resolver, receiver, call->node);
    if (nested)
        return construct(call, nested);
    if (type_is(receiver, TYPE_PACKAGE))
        return call_undeclared(call);
    if (type_is(unwrapped, TYPE_TUPLE) && swift_read_element(resolver, unwrapped, call->node->name, &result))
        return apply(call, result);
    if (try_member(call, prefers_wrapped ? unwrapped : receiver, &result) ||
        (!type_equal(unwrapped, receiver) && try_member(call, prefers_wrapped ? receiver : unwrapped, &result)))
        return result;
    /* Parentheses end an optional chain, but leave no node. */
    if (resolver->postfix.is_optional && unwrapped &&
        try_member(call, swift_known(resolver, SWIFT_OPTIONAL, unwrapped), &result))
        return result;
    return unwrapped ? call_missing(call, unwrapped) : call_on_unknown(call);
}

const Type *swift_type_of_call(Resolver *resolver, const Node *node, const Type *expected)
{
    const bool has_receiver = node->flags & CALL_HAS_RECEIVER;
    const Type *receiver =
        has_receiver ? swift_reduce(resolver, swift_type_of_receiver(resolver, node, expected)) : NULL;

    if (swift_is_mistake(receiver))
        return receiver;
    Call call = call_begin(resolver, node, has_receiver ? node_next(node + 1) : node + 1, expected);
    return has_receiver ? call_member(&call, receiver) : call_unqualified(&call);
}

const Type *swift_type_of_apply(Resolver *resolver, const Node *node, const Type *expected)
{
    const Type *callee = swift_type_of_receiver(resolver, node, expected);
    Call call = call_begin(resolver, node, node_next(node + 1), expected);

    return apply(&call, callee);
}

const Type *swift_type_of_subscript(Resolver *resolver, const Node *node, const Type *expected)
{
    const Type *receiver = swift_unwrap(resolver, swift_type_of_receiver(resolver, node, expected));
    const Node *first = node_next(node + 1);

    if (first < node_next(node) && first->kind == NODE_LABELED && first->name == WORD_keyPath) {
        const Type *parts[] = {receiver, NULL};
        return type_part(type_of(resolver, first,
                                 type_named(resolver->site.arena, resolver_known(resolver, SWIFT_KEY_PATH), parts, 2)),
                         1);
    }
    Call call = call_begin(resolver, node, first, expected);
    swift_visit_members(resolver, receiver, WORD_subscript, WANT_FUNCTION, swift_offer, &call);
    Candidate *chosen = choose(&call, type_symbol(receiver));
    return chosen ? finish(&call, chosen) : call_complete(&call, NULL);
}

/* A designated initializer first gives the stored properties their values. */
void swift_enter_method(Resolver *resolver, const Symbol *method, const Node *body)
{
    (void)body;
    if (method->form != METHOD_FORM_CONSTRUCTOR || !method->owner || symbol_has(method, MODIFIER_CONVENIENCE))
        return;
    FOR_EACH (member, &method->owner->details->members)
        if (symbol_is_method(*member, METHOD_FORM_INITIALIZER) && !((*member)->modifiers & MODIFIER_STATIC) &&
            !(node_modifiers((*member)->node) & MODIFIER_LAZY))
            resolver_record(resolver, EDGE_CALL, *member, method->node, false);
}

/* `@Wrapper(a) var x = b` is `Wrapper(wrappedValue: b, a)`, and reading `x` reads the wrapper's wrappedValue. */
void swift_apply_attribute(Resolver *resolver, const Node *attribute, const Node *declaration)
{
    const Node *value = node_expression_child(declaration);
    const Type *declared = resolver_written(resolver, node_type_child(declaration));
    const Type *wrapped = declared ? declared : swift_settle(resolver, type_of_trial(resolver, value, NULL));
    const Type *wrapper = swift_wrapper_of(resolver, &resolver->site, attribute, wrapped);
    const Node *written = node_type_child(attribute);

    if (!written || !g_ascii_isupper(*site_text(&resolver->site, attribute->name)))
        return;
    Call call = call_begin(resolver, attribute, node_next(written), NULL);
    if (!wrapper) {
        call_complete(&call, NULL);
        return;
    }
    if (value) {
        Argument *arguments = ARENA_ARRAY(resolver->site.arena, Argument, call.arguments.count + 1);
        arguments[0] = (Argument){.type = wrapped, .label = WORD_wrappedValue};
        memcpy(arguments + 1, call.arguments.items, call.arguments.count++ * sizeof(Argument));
        call.arguments.items = arguments;
    }
    construct(&call, resolver_meta(resolver, wrapper));
    swift_read_member(resolver, wrapper, WORD_wrappedValue, attribute, NULL, &wrapped);
}
