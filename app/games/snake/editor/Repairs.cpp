#include "app/games/snake/editor/Repairs.h"

#include "core/play/UserError.h"

namespace recre::snake {

void warnAboutRepairs(Navigator& navigator, const QString& fileName, const QStringList& warnings)
{
    if (warnings.isEmpty())
        return;
    constexpr qsizetype shown = 4;
    QStringList lines{QCoreApplication::translate("SnakeFrontend", "Le niveau « %1 » a été réparé.").arg(fileName)};
    for (const QString& warning : warnings.mid(0, shown))
        lines << "• " + UserError(warning).sentence();
    if (const auto more = static_cast<int>(warnings.size() - shown); more > 0)
        lines << QCoreApplication::translate("SnakeFrontend", "Et %n autres réparations.", nullptr, more);
    navigator.say(lines.join('\n'), Tone::Warning);
}

} // namespace recre::snake
