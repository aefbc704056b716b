#include "app/programs/pbrain/Protocol.h"
#include "tests/fuzz/Fuzz.h"

#include <QRegularExpression>

#include <sstream>

using namespace recre;
using namespace recre::fuzz;

namespace {

/// A small table and a few milliseconds a move. The input may change any limit but that time.
std::string hurried(const QByteArray& commands)
{
    QByteArray kept = "INFO max_memory 1\nINFO timeout_turn 12\n";
    for (const QByteArray& line : commands.split('\n')) {
        if (!QString::fromUtf8(line).toUpper().contains(u"TIMEOUT_TURN"))
            kept += line + '\n';
    }
    return kept.toStdString();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    std::istringstream input(hurried(bytesOf(data, size)));
    std::stringstream output;
    pbrain::Protocol(input, output, size).run();

    static const QRegularExpression answer(R"(^(OK|UNKNOWN|ERROR .+|name=.+|\d\d?,\d\d?)$)");
    for (std::string line; std::getline(output, line);)
        require(answer.match(QString::fromStdString(line)).hasMatch(), "each line is an answer of the protocol");
    return 0;
}
