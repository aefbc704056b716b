#include "app/kit/language/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace recre {

void Translations::use(Language language)
{
    const bool isFrench = language == Language::French;
    QLocale::setDefault(isFrench ? QLocale(QLocale::French, QLocale::France)
                                 : QLocale(QLocale::English, QLocale::UnitedKingdom));

    const auto install = [isFrench](QTranslator& translator, const QString& name, const QString& folder) {
        QCoreApplication::removeTranslator(&translator);
        if (translator.load(name + (isFrench ? "_fr" : "_en"), folder))
            QCoreApplication::installTranslator(&translator);
    };
    // The source text is French, but its singular forms are in a catalogue all the same.
    install(m_own, "recre", ":/translations");
    install(m_qt, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace recre
