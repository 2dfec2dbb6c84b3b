#import "MarkdownSource.h"
#import "NSString+Words.h"

@implementation MarkdownSource

- (Note *)noteFromText:(NSString *)text fileName:(NSString *)name
{
    NSString *heading = [text firstLine];
    if (![heading hasPrefix:@"# "])
        return [super noteFromText:text fileName:name];
    NSString *rest = [text substringFromIndex:heading.length];
    NSString *body = [rest stringByTrimmingCharactersInSet:[NSCharacterSet newlineCharacterSet]];
    return [Note noteWithTitle:[heading substringFromIndex:2] text:body];
}

@end
