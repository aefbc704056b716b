#include "core/sheets/RichText.h"

#include <QRegularExpression>

namespace recre::sheets {
namespace {

struct ShiftedCharacters {
    QStringView usual;
    QStringView shifted;
    /// What introduces a run that has any other character.
    QChar sign;
};

constexpr ShiftedCharacters superscripts{u"0123456789+-−–=()abcdefghijklmnoprstuvwxyz",
                                         u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ", u'^'};
constexpr ShiftedCharacters subscripts{u"0123456789+-−–=()aehijklmnoprstuvx", u"₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ",
                                       u'_'};

QString shifted(QString run, Script script)
{
    static const QRegularExpression referenceMark(R"(\[\w{1,8}\])");
    // These read the same on the line: « 2ème », « 20° ».
    static const QRegularExpression unambiguous(R"(\A(?:i?è[mr]es?|[°º*'’′″™®²³\s\xA0]*)\s*\z)");
    if (script == Script::Normal || run.remove(referenceMark).contains(unambiguous))
        return run;
    const auto& [usual, moved, sign] = script == Script::Raised ? superscripts : subscripts;
    QString text = run;
    for (QChar& character : text) {
        if (const qsizetype index = usual.indexOf(character); index >= 0)
            character = moved[index];
        else if (!character.isSpace())
            return sign + ('(' + run.trimmed() + ')') + (run.back().isSpace() ? " " : "");
    }
    return text;
}

} // namespace

void RichText::append(QStringView text, Script script)
{
    if (script != m_script && !text.isEmpty()) {
        m_done += shifted(std::exchange(m_run, {}), m_script);
        m_script = script;
    }
    m_run += text;
}

QString RichText::toString() const
{
    return m_done + shifted(m_run, m_script);
}

} // namespace recre::sheets
