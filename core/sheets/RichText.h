#pragma once

#include <QString>

namespace recre::sheets {

enum class Script : std::uint8_t { Normal, Raised, Lowered };

/// The script that Office calls "superscript" or "subscript", and OpenDocument "super" or "sub".
inline Script scriptNamed(QStringView name)
{
    return name.startsWith(u"super") ? Script::Raised : name.startsWith(u"sub") ? Script::Lowered : Script::Normal;
}

/// Joins the runs of a formatted text into plain text, in which superscripts and subscripts keep their meaning: 10³,
/// H₂O. Where Unicode has no such characters, they are written as on a calculator: 2^(1,5).
class RichText {
public:
    void append(QStringView text, Script script = Script::Normal);
    /// Stands for something that no card can show, such as an equation. The text is then isGarbled().
    void appendUnreadable() { append(u"\x1A"); }
    QString toString() const;

private:
    QString m_done;
    /// The last run, which the next may continue.
    QString m_run;
    Script m_script = Script::Normal;
};

} // namespace recre::sheets
