/* What the files of Swift's rules share. */
#ifndef DRAFTER_GRAPH_LANGUAGES_SWIFT_SWIFT_H
#define DRAFTER_GRAPH_LANGUAGES_SWIFT_SWIFT_H
#include "graph/languages/swift/link.h"
#include "graph/resolve/occurrences.h"
#include "graph/resolve/typing_rules.h"

/* types.c */

static inline bool swift_is(const Resolver *resolver, const Type *type, KnownType known)
{
    return type_symbol(type) == resolver_known(resolver, known);
}

/* Whether it is a generic parameter or an associated type of one. */
static inline bool swift_is_abstract(const Type *type)
{
    return type_is(type, TYPE_VARIABLE) || type_is(type, TYPE_DEPENDENT);
}

static inline bool swift_is_void(const Type *type)
{
    return type_is(type, TYPE_TUPLE) && type->count == 0;
}

/* The type that a trial gives to what cannot compile, such as `.member` where the expected type has none. */
static inline bool swift_is_mistake(const Type *type)
{
    return type_is_primitive(type, WORD_error);
}

/* Whether it is a generic type by its bare name. */
static inline bool swift_lacks_arguments(const Type *type)
{
    return type_symbol(type) && type->count < tables_of(type->symbol)->variables.count;
}

/* `type`, or what is expected if that is the same but has the arguments that `type` lacks. */
const Type *swift_complete(Resolver *resolver, const Type *type, const Type *expected);

const Type *swift_known(Resolver *resolver, KnownType known, const Type *argument);

/* With one level of Optional taken off, if it has one. */
const Type *swift_unwrap(Resolver *resolver, const Type *type);

/* The function type that `type` is or wraps, or NULL. */
const Type *swift_function_of(Resolver *resolver, const Type *type);

/* Optional unless it already is. */
const Type *swift_flat_optional(Resolver *resolver, const Type *type);

/* With each literal become its default type. */
const Type *swift_stored_type(Resolver *resolver, const Type *type);

const Type *swift_merge(Resolver *resolver, const Type *left, const Type *right);

/* `base.name` for an associated type, reduced. */
const Type *swift_associated(Resolver *resolver, const Type *base, Name name);

/* Whether we know its members well enough to say that one which was not found does not exist. */
bool swift_is_fully_known(const Resolver *resolver, const Type *type);

/* The type of a MEMBER or CALL whose name the known type `receiver` does not have. */
const Type *swift_missing_member(Resolver *resolver, const Node *node, const Type *receiver);

/* generics.c */

/* The nominal types whose members a value has: its own, or the bounds of a generic. */
typedef struct {
    const Type *items[16];
    uint32_t count;
} Bounds;

Bounds swift_bounds_of(Resolver *resolver, const Type *type);

/* What a generic is by the `==` requirements in force; any other type as it is. */
const Type *swift_reduce(Resolver *resolver, const Type *type);

/* The cost of meeting the bounds and `where` clauses of a member and its extension. It binds what `==` decides. */
uint32_t swift_requirements_cost(Resolver *resolver, const Symbol *member, Bindings *bindings);

/* fit.c */

/* What a conversion costs, in the order in which the compiler shuns them. */
enum {
    COST_UNKNOWN = 1 << 0,
    COST_UNLIKELY = 1 << 2, /* it may well fit, but another overload would be a closer match */
    COST_ANY = 1 << 4,
    COST_OPTIONAL = 1 << 7,
    COST_OTHER_LITERAL = 1 << 10,
    COST_DOUBTFUL = 1 << 14, /* it fits only if a library has something that we do not know of */
    COST_WRONG_EFFECT = 1 << 18,
    COST_WRONG_RESULT = 1 << 20,
    COST_IMPOSSIBLE = 1 << 24,
};

/* The cost of passing `actual` for `declared`, whose open variables get bound. `bindings` may be NULL. */
uint32_t swift_fit(Resolver *resolver, const Type *actual, const Type *declared, Bindings *bindings);

static inline bool swift_fits(Resolver *resolver, const Type *actual, const Type *declared)
{
    return swift_fit(resolver, actual, declared, NULL) < COST_IMPOSSIBLE;
}

static inline bool swift_meets_requirements(Resolver *resolver, const Symbol *member, Bindings *bindings)
{
    return swift_requirements_cost(resolver, member, bindings) < COST_IMPOSSIBLE;
}

/* Nothing, unless they are tuples whose labels differ. */
uint32_t swift_relabeling_cost(const Type *actual, const Type *declared);

/* context.c */
bool swift_starts_inferred(const Node *expression);
/* The `.a` of `.a.b()`, or NULL if the expression starts otherwise. */
const Node *swift_inferred_member(const Node *expression);
bool swift_needs_context(const Node *argument);
bool swift_names_overloads(Resolver *resolver, const Node *argument);
void swift_infer(Resolver *resolver, const Type *actual, const Type *declared, Bindings *bindings, bool is_weak);

/* builders.c */
const Type *swift_convert_argument(const Call *call, const Candidate *candidate, uint32_t argument, const Type *type);

/* labels.c */
bool swift_arrange(const Call *call, Candidate *candidate);

/* overload.c */
bool swift_applicable(Call *call, Candidate *candidate, bool is_thorough);

/* specificity.c */
bool swift_is_variadic(const Symbol *method);
bool swift_more_specific(const Call *call, const Candidate *candidate, const Candidate *other);

/* Whether it is a requirement that is called on a concrete type, so that the target is whatever meets it. The built-in
 * declarations let their requirements stand for that. */
bool swift_is_met_elsewhere(const Candidate *candidate);

/* The library's type that must then have the member, since the project offered none; or NULL. */
const Symbol *swift_library_witness(const Candidate *candidate);

/* lookup.c */

typedef enum {
    WANT_VALUE,    /* properties, variables, and cases without a payload */
    WANT_FUNCTION, /* methods, functions, subscripts, initializers, and cases with one */
} Wanted;

typedef void MemberVisit(void *context, const Symbol *member, const Type *bound, const Type *self);

/* Visits what `receiver` has under `name`: its static members if it is a TYPE_META, else the others. */
void swift_visit_members(Resolver *resolver, const Type *receiver, Name name, Wanted wanted, MemberVisit *visit,
                         void *context);
bool swift_has_member(Resolver *resolver, const Type *receiver, Name name);
void swift_visit_globals(Resolver *resolver, Name name, Wanted wanted, MemberVisit *visit, void *context);

/* Visits the project's members of this name if the libraries have none, for a receiver that is unknown. */
void swift_visit_guesses(Resolver *resolver, Name name, bool wants_static, Wanted wanted, MemberVisit *visit,
                         void *context);

/* A MemberVisit that offers the member to a Call. */
void swift_offer(void *context, const Symbol *member, const Type *bound, const Type *self);

/* The same for a receiver of an undeclared type, which may descend from any class or protocol of a library. */
void swift_offer_if_inheritable(void *context, const Symbol *member, const Type *bound, const Type *self);

/* `self` as the code being resolved has it: a TYPE_META in a static member. */
const Type *swift_self(Resolver *resolver);

/* What an unqualified name is looked up in, for a local that starts a type. */
const Type *swift_implicit_receiver(Resolver *resolver, const Local *boundary);

/* In a property's initial value, which may name static members bare, the type itself; elsewhere NULL. */
const Type *swift_initial_receiver(Resolver *resolver, const Local *boundary);

/* The type that a name means, as a TYPE_META, with the type arguments among the children of `node`; or NULL. */
const Type *swift_type_named(Resolver *resolver, const Node *node);
const Type *swift_nested_type(Resolver *resolver, const Type *receiver, const Node *node);

/* values.c */
const Type *swift_type_of_name(Resolver *resolver, const Node *node, const Type *expected);
const Type *swift_type_of_member(Resolver *resolver, const Node *node, const Type *expected);

/* The property, variable or case `name` of `receiver`, recorded as read at `place`. False if there is none. */
bool swift_read_member(Resolver *resolver, const Type *receiver, Name name, const Node *place, const Type *expected,
                       const Type **type);
bool swift_read_global(Resolver *resolver, const Node *place, const Type **type);

bool swift_read_element(const Resolver *resolver, const Type *tuple, Name name, const Type **type);

/* Records the observers that run because the value of the current postfix expression is changed. */
void swift_note_change(Resolver *resolver);

/* Chooses among the values offered to `call`, and records the read. False if none fits. */
bool swift_read_offered(Call *call, const Type **type);

/* changes.c. These do nothing unless occurrences are wanted. */

/* Records the use of a variable as a link of the current postfix expression. */
void swift_hold(Resolver *resolver, const Symbol *value, const Node *place, bool is_guess);

/* The next link selects a part of a value of this type. */
void swift_enter_receiver(Resolver *resolver, const Type *receiver);

/* The value of the expression so far is changed. */
void swift_write_holders(Resolver *resolver);

/* The expression so far, of this type, is passed on. Whoever gets a `$binding` may write through it. */
void swift_hand_out(Resolver *resolver, const Type *type);

/* The arguments of an implied initializer write the properties that they name. */
void swift_write_memberwise(Call *call, const Candidate *chosen);

/* wrappers.c */

/* The type that an attribute in the declaration of `member` names, or NULL. The member may be in any file. */
const Symbol *swift_attribute_type_at(Resolver *resolver, const Symbol *member, const Node *attribute);

/* A wrapped property `x` brings `_x`, the wrapper, and `$x`, its projection. False if `node` names neither. */
bool swift_read_wrapper(Resolver *resolver, const Type *receiver, const Node *node, const Type **type);
const Type *swift_infer_property(Resolver *resolver, const Node *variable);
void swift_declare_wrapper(Resolver *resolver, const Node *variable, const Type *type);
void swift_apply_attribute(Resolver *resolver, const Node *attribute, const Node *declaration);

/* references.c */

/* A function, method or initializer named without a call. `receiver` is NULL for a global. False if there is none. */
bool swift_refer(Resolver *resolver, const Type *receiver, const Node *node, const Type *expected, const Type **type);
const Type *swift_refer_to(Resolver *resolver, const Symbol *function, const Node *node);

/* invocation.c */
const Type *swift_type_of_call(Resolver *resolver, const Node *node, const Type *expected);
const Type *swift_type_of_apply(Resolver *resolver, const Node *node, const Type *expected);
const Type *swift_type_of_subscript(Resolver *resolver, const Node *node, const Type *expected);

/* construction.c */
const Type *swift_construct(Call *call, const Type *meta);
/* Whether a subclass offers a designated initializer of its own, and so does not inherit this one. */
bool swift_is_uninherited(const Call *call, const Symbol *initializer);
/* Types of two imported modules overload each other. If only the library's `List` takes the arguments of `List {}`,
 * and the project's does not, this is its metatype. Otherwise NULL. */
const Type *swift_library_type_of_same_name(Call *call);
void swift_enter_method(Resolver *resolver, const Symbol *method, const Node *body);

/* target.c */

/* The best candidate among the members of `type` (NULL for functions), or NULL if the call must be to something else.
 */
Candidate *swift_choose(Call *call, const Symbol *type);

/* Records the call and completes it. */
const Type *swift_finish_call(Call *call, Candidate *chosen);
void swift_record_call(Call *call, const Symbol *target);
void swift_record_unknown(Call *call, const Symbol *owner, Name name, bool is_static);

/* patterns.c */
bool swift_match_pattern(Resolver *resolver, const Node *pattern, const Type *subject);

/* operators.c */
const Type *swift_type_of_binary(Resolver *resolver, const Node *node, const Type *expected);
const Type *swift_type_of_unary(Resolver *resolver, const Node *node, const Type *expected);
const Type *swift_type_of_assignment(Resolver *resolver, const Node *node);

/* literals.c */
const Type *swift_type_of_array(Resolver *resolver, const Node *node, const Type *expected);
const Type *swift_type_of_dictionary(Resolver *resolver, const Node *node, const Type *expected);
const Type *swift_type_of_tuple(Resolver *resolver, const Node *node, const Type *expected);
const Type *swift_type_of_key_path(Resolver *resolver, const Node *node, const Type *expected);

/* rules.c */

/* The type of the first child of `node` as a link of the same postfix expression. `expected` is that of `node`. */
const Type *swift_type_of_receiver(Resolver *resolver, const Node *node, const Type *expected);

/* The type of an expression that is assigned to or passed inout. */
const Type *swift_type_of_changed(Resolver *resolver, const Node *node, AccessKind access);

#endif
