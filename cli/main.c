#include "cli/commands.h"

int main(int argc, char **argv)
{
    Options options;
    int status = options_parse(&options, argc, argv);

#ifdef NDEBUG
    options.skip_teardown = true;
#endif
    if (status == STATUS_OK)
        status = options.command->run(&options);
    options_release(&options);
    return status;
}
