#include "app/kit/sound/SoundPlayer.h"

#include "app/kit/sound/Mixer.h"
#include "tests/support/TestMain.h"

#include <QTemporaryDir>

using namespace recre;
using namespace recre::sound;

namespace {

using Recording = std::vector<Frame>;

bool isAudible(const Frame& frame)
{
    return frame.left != 0 || frame.right != 0;
}

Frame peakOf(const Recording& recording)
{
    Frame peak;
    for (const Frame& frame : recording)
        peak = {std::max(peak.left, std::abs(frame.left)), std::max(peak.right, std::abs(frame.right))};
    return peak;
}

/// A click is a sudden change of slope, which a tone of a few hundred hertz does not have.
float sharpestCorner(const Recording& recording)
{
    float corner = 0;
    for (std::size_t i = 2; i < recording.size(); ++i)
        corner = std::max(corner, std::abs(recording[i].left - 2 * recording[i - 1].left + recording[i - 2].left));
    return corner;
}

double likeness(const Recording& a, const Recording& b)
{
    const auto product = [](const Recording& x, const Recording& y) {
        double sum = 0;
        for (std::size_t i = 0; i < std::min(x.size(), y.size()); ++i)
            sum += x[i].left * y[i].left;
        return sum;
    };
    return std::abs(product(a, b)) / std::sqrt(product(a, a) * product(b, b));
}

} // namespace

/// Listens to the real samples, which SDL's disk driver writes to a file faster than they would be played.
class SoundPlayerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!SoundPlayer::isSupported())
            QSKIP("built without SDL2");
        m_output.setFileName(m_folder.filePath("output.raw"));
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(m_output.fileName()));
        qputenv("SDL_DISKAUDIODELAY", "1");

        SoundPlayer player;
        player.setMuted(true);
        player.play(Sound::Win);
        QTest::qWait(50);
        QVERIFY(!m_output.exists());

        // On a busy machine the first sound may be dropped, so it is not one that the tests listen to.
        player.setMuted(false);
        player.play(Sound::Wall);
        QTRY_VERIFY(m_output.size() > sampleRate * qint64{sizeof(Frame)});
        QVERIFY(m_output.open(QIODevice::ReadOnly | QIODevice::Unbuffered));
        m_output.seek(m_output.size() / qint64{sizeof(Frame)} * qint64{sizeof(Frame)});
    }

    void everyEffectIsShortSoftAndDistinct()
    {
        SoundPlayer player;
        std::vector<Recording> heard;
        for (int i = 0; i < soundCount; ++i) {
            player.play(static_cast<Sound>(i));
            const Recording recording = listen();
            QCOMPARE_GT(recording.size(), sampleRate / 20);
            QCOMPARE_LT(recording.size(), sampleRate * 6 / 5);
            QCOMPARE_GT(peakOf(recording).left, 0.15);
            QCOMPARE_LT(peakOf(recording).left, 0.45);
            QCOMPARE_LT(std::abs(recording.front().left), 1e-3);
            QCOMPARE_LT(std::abs(recording.back().left), 1e-3);
            for (const Recording& other : heard)
                QVERIFY2(likeness(recording, other) < 0.8, QByteArray::number(i));
            heard.push_back(recording);
        }
    }

    void pans()
    {
        SoundPlayer player;
        player.play(Sound::Paddle, -1);
        const Frame left = peakOf(listen());
        player.play(Sound::Paddle, 0);
        const Frame centre = peakOf(listen());
        player.play(Sound::Paddle, 7);
        const Frame right = peakOf(listen());
        QVERIFY(left.left > 5 * left.right);
        QCOMPARE(centre.left, centre.right);
        QCOMPARE(right.right, left.left);
        QCOMPARE(std::hypot(left.left, left.right), std::hypot(centre.left, centre.right));
    }

    void followsVolumeAndMute()
    {
        SoundPlayer player;
        player.play(Sound::Wall);
        const Recording full = listen();

        player.setMuted(true);
        player.play(Sound::Win);
        player.setMuted(false);
        player.setVolume(0);
        player.play(Sound::Lose);
        player.setVolume(50);
        player.play(Sound::Wall);
        const Recording half = listen();
        QCOMPARE(half.size(), full.size());
        QCOMPARE(peakOf(half).left, peakOf(full).left / 4);
    }

    void overlapsWithoutClickOrClipping()
    {
        SoundPlayer player;
        for (int i = 0; i < 2 * Mixer::maxVoices; ++i)
            player.play(Sound::Lose);
        const Recording recording = listen();
        QVERIFY(peakOf(recording).left > 0.6);
        QVERIFY(peakOf(recording).left <= Mixer::ceiling + 1e-4);
        QVERIFY2(sharpestCorner(recording) < 0.02, QByteArray::number(sharpestCorner(recording)));
    }

    void staysSmoothAsSoundsPileUp()
    {
        const Samples samples = synthesise(Sound::Bump);
        Mixer mixer;
        Recording recording(100 * Mixer::blockSize);
        for (std::size_t start = 0; start < recording.size(); start += 2 * Mixer::blockSize) {
            mixer.add(samples, {.gain = 2});
            mixer.render(std::span(recording).subspan(start, 2 * Mixer::blockSize));
        }
        QCOMPARE_GT(peakOf(recording).left, 0.8);
        QCOMPARE_LE(peakOf(recording).left, Mixer::ceiling + 1e-4);
        QVERIFY2(sharpestCorner(recording) < 0.02, QByteArray::number(sharpestCorner(recording)));
    }

    void finishesASoundAfterThePlayerIsGone()
    {
        SoundPlayer().play(Sound::Countdown);
        QVERIFY(listen().size() > sampleRate / 5);
    }

private:
    /// The next sound, without the silence around it.
    Recording listen()
    {
        constexpr std::size_t gap = sampleRate / 10;
        Recording recording;
        std::size_t end = 0;
        const auto hasEnded = [&] {
            std::array<Frame, Mixer::blockSize> block;
            while (m_output.bytesAvailable() >= qint64{sizeof(block)}) {
                m_output.read(reinterpret_cast<char*>(block.data()), sizeof(block));
                for (const Frame& frame : block) {
                    if (!recording.empty() || isAudible(frame))
                        recording.push_back(frame);
                    end = isAudible(frame) ? recording.size() : end;
                }
            }
            return recording.size() > end + gap;
        };
        recording.resize(QTest::qWaitFor(hasEnded) ? end : 0);
        return recording;
    }

    QTemporaryDir m_folder;
    QFile m_output;
};

RECRE_TEST(SoundPlayerTest)
#include "SoundPlayerTest.moc"
