<?xml version="1.0"?>
<phpunit cacheResult="false" failOnRisky="true" failOnWarning="true" failOnEmptyTestSuite="true">
    <testsuites>
        <testsuite name="adapters">
            <directory>tests</directory>
        </testsuite>
    </testsuites>
</phpunit>
