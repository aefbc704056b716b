#include "tests/support/TestMain.h"

#include <QMap>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
#include <QFontDatabase>
using Application = QApplication;
#else
#include <QGuiApplication>
using Application = QGuiApplication;
#endif

namespace {

QMap<QString, std::function<int(const QStringList&)>>& programEntries()
{
    static QMap<QString, std::function<int(const QStringList&)>> entries;
    return entries;
}

} // namespace

recre::test::ProgramEntry::ProgramEntry(const char* name, std::function<int(const QStringList&)> run)
{
    programEntries()[name] = std::move(run);
}

int main(int argc, char** argv)
{
    // The entry of a second process starts with dashes, and needs no window.
    const bool isChild = argc > 1 && argv[1][0] == '-';
#ifndef QT_WIDGETS_LIB
    qputenv("QT_QPA_PLATFORM", "minimal");
#endif
    const auto application =
        isChild ? std::make_unique<QCoreApplication>(argc, argv) : std::make_unique<Application>(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
#ifdef QT_WIDGETS_LIB
    if (const QString family = qEnvironmentVariable("RECRE_TEST_FONT"); !family.isEmpty() && !isChild) {
        if (!QFontDatabase::hasFamily(family))
            qFatal("The font %s is not installed.", qPrintable(family));
        QApplication::setFont(QFont(family, QApplication::font().pointSize()));
    }
#endif
    QStringList arguments = QCoreApplication::arguments();
    if (const auto run = programEntries().value(arguments.value(1))) {
        arguments.removeAt(1);
        return run(arguments);
    }
    qCritical("The first argument must be one of: %s", qPrintable(programEntries().keys().join(' ')));
    return EXIT_FAILURE;
}
