package dev.ferrocl.cl11;

import dev.ferrocl.testing.ChildJvm;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FailureTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "aFailureReachesEveryCallback commandsFurtherBehindDoNotRun twoGatesOfOneCommandMayBothFail",
                "enqueueingBehindAFailedEventIsRefused aBlockingReadLearnsOfTheFailure aFailureMayReachACommandByTwoWays",
                "unwindingReleasesEverythingInAnyOrder releasingTheGateFreesTheQueue releasingOnlyTheContextFailsWhatWaits",
                "aSecondGateMayBeSetAfterTheFirstHasFailed anOutOfOrderQueueSurvivesAFailure theOldestOfManyGatesMayFail",
                "leaveCallbacksPending leaveACallbackBlocked",
                "leaveCallbacksPending leaveACallbackBlocked exit"
            })
    void theJvmNeitherHangsNorCrashes(String scenarios) {
        // glibc then overwrites freed memory, so that a driver's use after free shows.
        ChildJvm.of(FailureScenario.class, scenarios.split(" "))
                .env("MALLOC_PERTURB_", "165")
                .run()
                .assertSuccess();
    }
}
