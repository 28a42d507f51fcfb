/* An onset is a peak of spectral flux: how much the spectrum, on a logarithmic scale, has risen. */
#include "onsets.h"

#include "support/run.h"

#include <fftw3.h>
#include <math.h>

enum {
    WINDOW = 512,      /* frames: 11 ms */
    HOP = 96,          /* frames: 2 ms */
    BAND_BINS = 4,     /* pooled, which steadies the hiss of cymbals */
    BANDS = 40,        /* up to 15 kHz, which the encoder keeps */
    RISE_HOPS = 4,     /* a rise is measured over this long */
    PEAK_HOPS = 20,    /* a peak is the highest for this long on each side */
    CONTEXT_HOPS = 40, /* and stands out from the median of this long on each side */
};

static const float QUIET_POWER = 1e-3F; /* of a band; changes below it count for little */
static const float TIMES_MEDIAN = 2;
static const float LEAST_FLUX = 2;

static float *spectral_flux(recording music, int64_t hops) {
    float taper[WINDOW], windowed[WINDOW], earlier[RISE_HOPS][BANDS] = {0};
    fftwf_complex bins[WINDOW / 2 + 1];
    fftwf_plan transform = fftwf_plan_dft_r2c_1d(WINDOW, windowed, bins, FFTW_ESTIMATE);
    for (int i = 0; i < WINDOW; i++)
        taper[i] = (float)(1 - cos(2 * G_PI * i / WINDOW)) / 4;

    float *flux = scratch_keep(g_new0(float, hops), g_free);
    for (int64_t hop = 0; hop < hops; hop++) {
        const float *frame = music.samples + 2 * hop * HOP;
        for (int i = 0; i < WINDOW; i++, frame += 2)
            windowed[i] = (frame[0] + frame[1]) * taper[i];
        fftwf_execute(transform);
        float *before = earlier[hop % RISE_HOPS];
        for (int band = 0; band < BANDS; band++) {
            float power = 0;
            for (int bin = band * BAND_BINS; bin < (band + 1) * BAND_BINS; bin++)
                power += bins[bin][0] * bins[bin][0] + bins[bin][1] * bins[bin][1];
            const float level = logf(1 + power / QUIET_POWER);
            flux[hop] += MAX(level - before[band], 0);
            before[band] = level;
        }
    }
    fftwf_destroy_plan(transform);
    fftwf_cleanup();
    return flux;
}

static bool is_onset(const float *flux) {
    for (int i = 1; i <= PEAK_HOPS; i++)
        if (flux[-i] >= *flux || flux[i] > *flux)
            return false;
    int well_below = 0;
    for (int i = 1; i <= CONTEXT_HOPS; i++)
        well_below += (flux[-i] * TIMES_MEDIAN < *flux) + (flux[i] * TIMES_MEDIAN < *flux);
    return *flux > LEAST_FLUX && well_below > CONTEXT_HOPS;
}

const GArray *onsets_find(recording music) {
    const int64_t hops = (music.frames - WINDOW) / HOP;
    assert_true(hops > 0);
    const float *flux = spectral_flux(music, hops);
    GArray *onsets =
        scratch_keep(g_array_new(false, false, sizeof(int64_t)), (GDestroyNotify)g_array_unref);
    for (int64_t hop = CONTEXT_HOPS; hop < hops - CONTEXT_HOPS; hop++)
        if (is_onset(flux + hop)) {
            const int64_t time_us = (hop * HOP + WINDOW / 2) * G_USEC_PER_SEC / RECORDING_RATE;
            g_array_append_val(onsets, time_us);
        }
    assert_true(onsets->len > 0);
    return onsets;
}

int64_t onsets_lag_us(const GArray *onsets, int64_t time_us) {
    const int64_t *times = (const int64_t *)onsets->data;
    guint low = 0, high = onsets->len - 1;
    while (high - low > 1) {
        const guint middle = (low + high) / 2;
        *(times[middle] < time_us ? &low : &high) = middle;
    }
    return times[time_us - times[low] < times[high] - time_us ? low : high] - time_us;
}
