#include "core/games/quiz/Marking.h"

#include "core/play/Pictures.h"
#include "core/sheets/CleanWord.h"

#include <QRegularExpression>

namespace recre::quiz {
namespace {

/// Writes superscripts and subscripts as a keyboard can: 10^3, H2O, 1er.
QString withoutScripts(QString text)
{
    static const QRegularExpression exponent("(?<![⁰¹²³⁴-⁹⁺⁻])(?=[⁰¹²³⁴-⁹⁺⁻])");
    text.replace(exponent, "^");
    for (QChar& character : text) {
        const QChar::Decomposition tag = character.decompositionTag();
        if (tag == QChar::Super || tag == QChar::Sub)
            character = character.decomposition().front();
    }
    return text;
}

QString normalForm(const QString& text)
{
    static const QRegularExpression apostrophe("[’‘ʼ`´] ?|' ");
    static const QRegularExpression times(R"((?<=\d) ?[x*×] ?(?=\d))");
    // Nobody is asked to know where the spaces go in a sum, in a large number or around punctuation.
    static const QRegularExpression looseSpace(
        R"((?<=\d) (?=[-+÷/=%°€]|\d{3}(?!\d))|(?<=[-+÷/=]) (?=\d)| (?=[!?:;»])|(?<=«) )");
    QString form = withoutScripts(cleanWord(text)).toLower();
    form.remove('(').remove(')').replace(u'œ', "oe").replace(u'æ', "ae").replace(u'−', '-').replace(u'…', "...");
    return form.simplified().replace(apostrophe, "'").replace(times, "×").remove(looseSpace);
}

QString withoutAccents(const QString& text)
{
    static const QRegularExpression accent(R"([\x{300}-\x{36F}])");
    return text.normalized(QString::NormalizationForm_D).remove(accent);
}

/// The text with and without each of its parts in parentheses.
QStringList readingsOf(const QString& text, int partsLeft = 4)
{
    // In a sum, parentheses are not optional.
    static const QRegularExpression optional(R"((?<!\^)\((?=[^()]*\p{L})[^()]*+\))");
    const QRegularExpressionMatch part = optional.match(text);
    if (!part.hasMatch() || partsLeft == 0)
        return {text};
    QStringList readings;
    const QString before = text.first(part.capturedStart());
    for (const QString& rest : readingsOf(text.sliced(part.capturedEnd()), partsLeft - 1))
        readings << before + part.captured() + rest << before + rest;
    return readings;
}

} // namespace

QString answerText(const Face& face)
{
    constexpr int hashLength = 12;
    switch (face.kind) {
    case Face::Kind::Picture:
        return allPictures()[face.number].id;
    case Face::Kind::PictureName:
        return allPictures()[face.number].sourceName;
    case Face::Kind::Dots:
        return QString::number(face.number);
    case Face::Kind::Photo:
        return face.text.left(hashLength);
    case Face::Kind::Text:
    case Face::Kind::Letter:
        break;
    }
    return QString(face.text).replace(QChar::Nbsp, ' ');
}

QString shownText(const Face& face)
{
    if (face.kind == Face::Kind::PictureName)
        return allPictures()[face.number].name();
    return face.kind == Face::Kind::Text ? answerText(face) : describe(face);
}

bool canBeTyped(const Face& face)
{
    return face.kind == Face::Kind::Text || face.kind == Face::Kind::PictureName;
}

QStringList acceptedForms(const QString& card)
{
    // Between two numbers, a slash is a division.
    static const QRegularExpression alternative(R"(\([^()]*+\)(*SKIP)(*F)|[,;] |(?<!\d) / | / (?!\d))");
    static const QRegularExpression sum(R"(\A(\d+)([×+])(\d+)\z)");
    const QString whole = cleanWord(card);
    QStringList forms;
    for (const QString& part : QStringList{whole} + whole.split(alternative, Qt::SkipEmptyParts)) {
        for (const QString& reading : readingsOf(part)) {
            const QString form = normalForm(reading);
            forms << form << QString(form).replace(sum, R"(\3\2\1)");
        }
    }
    forms.removeAll(QString());
    forms.removeDuplicates();
    return forms.isEmpty() ? QStringList{normalForm(whole)} : forms;
}

Verdict mark(const QString& typed, const QStringList& forms)
{
    const QString form = normalForm(typed);
    if (form.isEmpty())
        return Verdict::Wrong;
    if (forms.contains(form))
        return Verdict::Right;
    return std::ranges::count(forms, withoutAccents(form), withoutAccents) > 0 ? Verdict::Almost : Verdict::Wrong;
}

} // namespace recre::quiz
