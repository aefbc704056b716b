#include "core/games/memory/decks/Headings.h"

#include <QRegularExpression>

namespace recre::memory {
namespace {

/// In lower case, without accents or punctuation.
QString plain(const QString& text)
{
    static const QRegularExpression accents(R"(\p{Mn})");
    static const QRegularExpression separators(R"([\W_]+)", QRegularExpression::UseUnicodePropertiesOption);
    constexpr int longestHeading = 60;
    if (text.size() > longestHeading)
        return {};
    return text.normalized(QString::NormalizationForm_D).toLower().remove(accents).replace(separators, " ").trimmed();
}

} // namespace

bool isHeading(const QString& text)
{
    static const QString name =
        "(?:mot|terme|expression|traduction|definition|synonyme|contraire|question|reponse|solution|recto|verso"
        "|gauche|droite|carte|face|cote|colonne|calcul|operation|resultat|nombre|chiffre|lettre|fraction|decimal"
        "|pays|capitale|date|evenement|auteur|(?:oe|œ)uvre|nom|symbole|verbe|infinitif|participe|singulier|pluriel"
        "|masculin|feminin|majuscule|minuscule|francais|anglais|allemand|espagnol|italien|portugais|latin"
        "|word|term|translation|meaning|answer|result|front|back|left|right|card|side|column|country|capital"
        "|french|english|german|spanish|deutsch|espanol|italiano|fr|en)s?";
    static const QRegularExpression heading(
        QRegularExpression::anchoredPattern(name + R"((?:\s(?:en\s|de\s)?)" + name + R"()?(?:\s?[12]|\s[ab])?)"));
    return plain(text).contains(heading);
}

bool isAsideHeading(const QString& text)
{
    static const QRegularExpression heading(QRegularExpression::anchoredPattern(
        "(?:remarque|commentaire|note|observation|exemple|numero|remark|comment|example)s?|n|no|id"));
    return plain(text).contains(heading);
}

} // namespace recre::memory
