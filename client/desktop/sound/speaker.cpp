#include "client/desktop/sound/speaker.hpp"

#include "client/desktop/sound/hearing.hpp"
#include "client/desktop/sound/voices.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace redoubt {
namespace {

/// After this much silence the device is closed, which stops its mixer.
constexpr std::chrono::seconds closeAfter{15};

} // namespace

struct Speaker::State {
    Hearing hearing; ///< The caller's thread's alone.

    std::mutex mutex;
    std::condition_variable_any changed;
    std::vector<Heard> waiting;
    float volume = 1;
    bool muted{};
    bool hasDevice = true;

    std::jthread player{[this](const std::stop_token& stop) { run(stop); }};

    bool silent() const { return muted || volume <= 0 || !hasDevice; }

    template <class Change>
    void update(Change change) {
        const std::scoped_lock lock{mutex};
        const bool wasSilent = silent();
        change();
        if (silent()) waiting.clear();
        if (silent() != wasSilent || !waiting.empty()) changed.notify_one();
    }

    /// A cue waits once at most, so that a slow device does not answer with a burst.
    void add(std::span<const Heard> sounds) {
        update([&] {
            for (const Heard& sound : sounds) {
                if (std::ranges::count(waiting, sound.cue, &Heard::cue) == 0) waiting.push_back(sound);
            }
        });
    }

    void run(const std::stop_token& stop) {
        std::unique_lock lock{mutex};
        while (changed.wait(lock, stop, [&] { return !waiting.empty(); }) && !stop.stop_requested()) {
            lock.unlock();
            const bool opened = playUntilIdle(stop);
            lock.lock();
            if (opened) continue;
            hasDevice = false; // For good: each try would make the sound libraries complain again.
            return;
        }
    }

    bool playUntilIdle(const std::stop_token& stop) {
        Voices voices;
        if (!voices.works()) return false;

        std::unique_lock lock{mutex};
        while (changed.wait_for(lock, stop, closeAfter, [&] { return silent() || !waiting.empty(); })) {
            if (silent() || stop.stop_requested()) break;
            const std::vector<Heard> sounds = std::exchange(waiting, {});
            const float level = volume;
            lock.unlock();
            for (const Heard& sound : sounds) voices.play(sound, level);
            lock.lock();
        }
        return true;
    }
};

Speaker::Speaker() : state_(std::make_unique<State>()) {}
Speaker::~Speaker() = default;

void Speaker::setVolume(int percent) {
    // Squared, so that equal steps sound about equal.
    const float share = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
    state_->update([&] { state_->volume = share * share; });
}

void Speaker::setMuted(bool muted) {
    state_->update([&] { state_->muted = muted; });
}

void Speaker::play(Cue cue) {
    const Heard sound{cue};
    state_->add({&sound, 1});
}

void Speaker::play(std::span<const Event> events, const Scene& scene, std::span<const TankId> listeners) {
    state_->add(state_->hearing.listen(events, scene, listeners));
}

} // namespace redoubt
