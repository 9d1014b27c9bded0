#include "protocol/replay/archive.hpp"

#include "protocol/replay/encoder.hpp"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace redoubt {
namespace {

using replay::Chunk;
using replay::ChunkKind;

/// A disk that stalls costs recordings, not memory.
constexpr std::size_t mostWaitingBytes = std::size_t{64} << 20U;

struct Recording {
    replay::RecordingId id{};
    Mode mode{};
    std::uint64_t recordedAt{};
};

struct Job {
    Recording recording;
    std::vector<Chunk> chunks; ///< None: some were dropped, so the recording ends here.

    std::size_t bytes() const {
        std::size_t sum = 0;
        for (const Chunk& chunk : chunks) sum += chunk.bytes.size();
        return sum;
    }
};

} // namespace

class ReplayArchive::Writer {
public:
    Writer(replay::Folder folder, Complaint complain)
        : folder_(std::move(folder)), complain_(std::move(complain)) {}

    Recording begin(Mode mode) {
        const std::scoped_lock lock{mutex_};
        const auto now = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
        return {++lastId_, mode, static_cast<std::uint64_t>(now)};
    }

    /// False if too much is waiting, which ends the recording.
    bool submit(Job job) {
        const std::scoped_lock lock{mutex_};
        const bool fits = waitingBytes_ + job.bytes() <= mostWaitingBytes;
        if (!fits) job.chunks.clear();
        waitingBytes_ += job.bytes();
        jobs_.push_back(std::move(job));
        changed_.notify_all();
        return fits;
    }

    void flush() {
        std::unique_lock lock{mutex_};
        changed_.wait(lock, [&] { return jobs_.empty(); });
    }

private:
    /// Once asked to stop, it still empties the queue.
    void run(const std::stop_token& stop) {
        std::unique_lock lock{mutex_};
        while (changed_.wait(lock, stop, [&] { return !jobs_.empty(); })) {
            const Job& job = jobs_.front();
            lock.unlock();
            try {
                write(job);
            } catch (const std::exception& error) {
                folder_.close(job.recording.id);
                complain_(std::string{"a recording ends early: "} + error.what());
            }
            lock.lock();
            waitingBytes_ -= job.bytes();
            jobs_.pop_front();
            changed_.notify_all();
        }
    }

    void write(const Job& job) {
        const auto [id, mode, recordedAt] = job.recording;
        if (job.chunks.empty()) throw std::runtime_error{"the disk does not keep up"};

        std::string bytes;
        if (job.chunks.front().kind == ChunkKind::Opening) {
            folder_.create(id, mode, recordedAt);
            bytes = replay::fileHeader();
        }
        if (!folder_.isOpen(id)) return;
        for (const Chunk& chunk : job.chunks) bytes += replay::pack(chunk);
        folder_.append(id, bytes);
        if (job.chunks.back().kind == ChunkKind::Closing) folder_.close(id);
    }

    replay::Folder folder_; ///< The thread's alone.
    Complaint complain_;

    std::mutex mutex_; ///< Never held while writing.
    std::condition_variable_any changed_;
    std::deque<Job> jobs_;
    std::size_t waitingBytes_{};
    replay::RecordingId lastId_{};

    std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

class ReplayArchive::Recorder final : public MatchObserver {
public:
    Recorder(Writer& writer, bool fromServer) : writer_(writer), fromServer_(fromServer) {}
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder() override { finish(); }

    void matchBegan(const Match& match) override {
        finish();
        if (match.rules.warmUp) return;
        recording_ = writer_.begin(match.rules.mode);
        encoder_.emplace(match, fromServer_, recording_.recordedAt);
    }

    void ticked(const TickRecord& record) override {
        if (encoder_) handOver(encoder_->add(record));
        if (record.world.standing.phase == MatchPhase::Over) finish();
    }

private:
    void handOver(std::vector<Chunk> chunks) {
        if (!chunks.empty() && !writer_.submit({recording_, std::move(chunks)})) encoder_.reset();
    }

    void finish() {
        if (encoder_) handOver(encoder_->finish());
        encoder_.reset();
    }

    Writer& writer_;
    bool fromServer_;
    Recording recording_;
    std::optional<replay::Encoder> encoder_;
};

ReplayArchive::ReplayArchive(std::filesystem::path folder, ReplayLimits limits, Complaint complain)
    : writer_(std::make_unique<Writer>(replay::Folder{std::move(folder), limits}, std::move(complain))) {}

ReplayArchive::~ReplayArchive() = default;

std::unique_ptr<MatchObserver> ReplayArchive::serverRecorder() {
    return std::make_unique<Recorder>(*writer_, true);
}

std::unique_ptr<MatchObserver> ReplayArchive::clientRecorder() {
    return std::make_unique<Recorder>(*writer_, false);
}

void ReplayArchive::flush() {
    writer_->flush();
}

} // namespace redoubt
