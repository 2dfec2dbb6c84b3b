#include "tests/support/program.h"

#include <criterion/criterion.h>

Test(objc_project_macros, reach_the_files_that_can_see_them)
{
    static const struct {
        const char *why, *source, *callee;
    } cases[] = {
        {"imported", "#import \"Log.h\"\nvoid f(void) { note(); }", "logged"},
        {"through another header", "#import <Kit/Kit.h>\nvoid f(void) { note(); }", "logged"},
        {"not imported", "void note(void); void f(void) { note(); }", "note"},
        {"through the prefix header", "void f(void) { trace(); }", "traced"},
        {"in capitals, the nearest", "void f(void) { WHERE; }", "near"},
        {"an import before nearness", "#import \"Far.h\"\nvoid f(void) { WHERE; }", "far"},
        {"the file's own first", "#import \"Log.h\"\n#define note() own()\nvoid f(void) { note(); }", "own"},
        {"a reserved macro stays", "#import \"Log.h\"\nvoid f(void) { NS_VALRETURN(far()); }", "far"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(Sandbox) sandbox = sandbox_new();
        sandbox_write(sandbox, "app/main.m", cases[i].source);
        sandbox_write(sandbox, "app/Near.h", "#define WHERE near()");
        sandbox_write(sandbox, "app/App.pch", "#import \"Trace.h\"");
        sandbox_write(sandbox, "a-kit/Far.h", "#define WHERE far()");
        sandbox_write(sandbox, "a-kit/Kit.h", "#import \"Log.h\"\n#import \"Kit.h\"");
        sandbox_write(sandbox, "a-kit/Log.h", "#define note() logged()\n#define NS_VALRETURN(x) wrong()");
        sandbox_write(sandbox, "a-kit/Trace.h", "#define trace() traced()");

        g_autofree char *call = g_strdup_printf("{\"from\":\"f\",\"to\":\"%s\",", cases[i].callee);
        const char *model = sandbox_run(sandbox, "-f . -t json").out;
        cr_expect_not_null(strstr(model, call), "%s: %s", cases[i].why, model);
    }
}

Test(objc_project_macros, yield_to_a_variable_with_the_name_of_a_constant)
{
    g_autoptr(Sandbox) sandbox = sandbox_new();

    sandbox_write(sandbox, "Other.h", "#define TAG \"other\"");
    sandbox_write(sandbox, "main.m", "static const char *TAG = \"own\";\nvoid f(void) { puts(TAG); }");
    const Run run = sandbox_run(sandbox, "uses TAG --strict");
    cr_expect_eq(run.status, 0, "%s", run.err);
    EXPECT_CONTAINS(run.out, "main.m:2");
}

Test(objc_project_macros, rename_views_only_to_the_toolkit_that_the_project_uses)
{
    static const struct {
        const char *import, *method;
    } cases[] = {
        {"#import <UIKit/UIKit.h>", "-[UIView f]"},
        {"#import <Cocoa/Cocoa.h>", "-[NSView f]"},
        {"", "-[UIView f]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(Sandbox) sandbox = sandbox_new();
        sandbox_write(sandbox, "App.h", cases[i].import);
        sandbox_write(sandbox, "Compat.h",
                      "#if MAC\n#import <AppKit/AppKit.h>\n#define UIView NSView\n"
                      "#else\n#import <UIKit/UIKit.h>\n#endif");
        sandbox_write(sandbox, "A.m", "#import \"Compat.h\"\n@implementation UIView (A)\n- (void)f {}\n@end");
        EXPECT_CONTAINS(sandbox_run(sandbox, "-f . -t json").out, cases[i].method);
    }
}
