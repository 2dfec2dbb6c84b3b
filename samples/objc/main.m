#import "Foo.h"
#import "MarkdownSource.h"

int main(int argc, const char *argv[])
{
    if (argc != 3) {
        fputs("usage: foo FOLDER QUERY\n", stderr);
        return 2;
    }
    @autoreleasepool {
        MarkdownSource *source = [[MarkdownSource alloc] init];
        source.folder = [NSString stringWithUTF8String:argv[1]];
        Foo *foo = [[Foo alloc] initWithSource:source];
        [foo printResultsFor:[NSString stringWithUTF8String:argv[2]]];
    }
    return 0;
}
