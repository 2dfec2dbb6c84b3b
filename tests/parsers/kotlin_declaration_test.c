#include "tests/support/parsing.h"

#include <criterion/criterion.h>

static void expect_declarations(const TreeCase *cases, size_t count)
{
    expect_trees(LANGUAGE_KOTLIN, "", "", NODE_FILE, cases, count);
}

Test(kotlin_declaration, reads_the_head_of_a_file)
{
    static const TreeCase cases[] = {
        {"all parts", "@file:JvmName(\"A\")\npackage a.b\nimport c.D as E\nimport f.*",
         "(attribute JvmName :JvmName (literal/5 A) (keyword file)) (package a.b) (import c.D (label E)) (import/1 f)"},
    };
    expect_declarations(cases, COUNT_OF(cases));
}

Test(kotlin_declaration, reads_functions)
{
    static const TreeCase cases[] = {
        {"an extension", "private suspend fun <T : A> List<T>?.f(vararg a: T, b: Int = 1): T where T : B",
         "(method f [private async] (generic T :A) (parameter/16 this (optional (named List :T))) (parameter/1 a :T) "
         "(parameter/2 b :Int (literal)) :T (requirement :T :B))"},
        {"a function as the receiver", "fun (() -> A).f() {}", "(method f (parameter/16 this (function :A)) (block))"},
        {"context parameters", "context(a: A, _: B) fun f() {}",
         "(method f (parameter/32 a :A) (parameter/32 _ :B) (block))"},
        {"function types", "fun f(a: @Composable (x: A) -> B, b: (suspend A.() -> Unit)?)",
         "(method f (parameter a (function :A :B)) (parameter b (optional (function/5 :A :Unit))))"},
        {"projections", "fun f(a: A<in B, out C, *>, b: T & Any)",
         "(method f (parameter a (named A (wildcard/1 :B) (wildcard :C) (wildcard))) (parameter b (composed :T "
         ":Any)))"},
        {"an alias", "typealias A<T> = (T) -> B", "(alias A (generic T) (function :T :B))"},
    };
    expect_declarations(cases, COUNT_OF(cases));
}

Test(kotlin_declaration, reads_properties)
{
    static const TreeCase cases[] = {
        {"accessors", "var a: A = b\n  get() = field\n  @JvmName(\"c\") set(v) { }",
         "(variable a (keyword var) :A b (accessor get (block/1 field)) (accessor set (attribute JvmName :JvmName "
         "(literal/5 c)) (parameter v) (block)))"},
        {"an accessor without code", "var a = 1; private set", "(variable a (keyword var) (literal) (keyword set))"},
        {"an extension", "val <T> A<T>.b get() = c",
         "(variable b (generic T) (parameter/16 this (named A :T)) (accessor get (block/1 c)))"},
        {"a backing field", "val a: A\n  field = b", "(variable/4 a :A b)"},
        {"an annotation's type arguments", "@A<B?, C<D>>() @E<F> val a = 1",
         "(variable a (attribute A (named A (optional :B) (named C :D))) (attribute E (named E :F)) (literal))"},
        {"a space before an annotation's arguments", "@A (b = 1)\nval a: @C (() -> D)\nval e = 1",
         "(variable a (attribute A :A (labeled b (literal))) (function :D)) (variable e (literal))"},
        {"a use-site target", "@get:[A B(1)] val a = 1",
         "(variable a (attribute A :A (keyword get)) (attribute B :B (literal) (keyword get)) (literal))"},
    };
    expect_declarations(cases, COUNT_OF(cases));
}

Test(kotlin_declaration, spells_out_the_header_of_a_class)
{
    static const TreeCase cases[] = {
        {"a primary constructor", "class A<out T> @Inject constructor(private val b: B, c: C = d) : E(c), F",
         "(type A (generic/1 T) (supertype :E) (supertype/2 :F) (method/1 <init> (attribute Inject :Inject) (parameter "
         "b :B) (parameter/2 c :C d) (block/2 (call/1 <init> (super) c))) (variable/2 b [private] :B))"},
        {"an implied one", "object A : B(1)",
         "(type A (keyword object) (supertype :B) (method/1 <init> [implicit] (block/2 (call/1 <init> (super) "
         "(literal)))))"},
        {"arguments on the next line", "object A : B\n  (1)",
         "(type A (keyword object) (supertype :B) (method/1 <init> [implicit] (block/2 (call/1 <init> (super) "
         "(literal)))))"},
        {"a delegate", "class A : B by c { init { d() } }",
         "(type A (supertype/2 :B) (method/5 (block/1 c)) (method/5 (block (call d))))"},
        {"a secondary constructor", "class A { constructor(b: B) : this() { c() } }",
         "(type A (method/1 <init> (parameter b :B) (block (call/1 <init> (self)) (call c))))"},
        {"a companion", "sealed interface A : B { companion object }",
         "(type/1 A (keyword sealed) (supertype :B) (type Companion (keyword companion) (keyword object)))"},
        {"an enum", "enum class A { B(1), C { }, ; fun f() {} }",
         "(type/3 A (case B (new (literal))) (case C (new (type))) (method f (block)))"},
        {"a functional interface", "fun interface A { fun f() }", "(type/1 A (keyword fun) (method f))"},
    };
    expect_declarations(cases, COUNT_OF(cases));
}

Test(kotlin_declaration, recovers_at_the_next_member)
{
    static const TreeCase cases[] = {
        {"a bad member", "class A {\n  fun (\n  )\n  val b = 1\n}",
         "(type A (variable b (literal))) ! 2:7: expected a name, found `(`; skipped 2 lines"},
        {"a bad header", "class A : , { fun f() }",
         "(type A (supertype/2 (wildcard)) (method f)) ! 1:11: expected a type, found `,`; skipped 1 line"},
        {"a statement in a file", "f()\nfun g() {}",
         "(method g (block)) ! 1:1: expected a declaration, found `f`; skipped 1 line"},
    };
    expect_declarations(cases, COUNT_OF(cases));
}
