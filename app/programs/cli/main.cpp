#include "app/kit/language/Language.h"
#include "app/programs/cli/Cli.h"

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("recre-cli");
    const recre::Translations translations;
    QTextStream out(stdout);
    QTextStream err(stderr);
    return static_cast<int>(recre::cli::run(QCoreApplication::arguments(), {out, err}));
}
