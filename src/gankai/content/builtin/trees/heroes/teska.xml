<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <!-- Flèche closes the gap or is kept for the way out; Last Word waits for wounds. -->
  <BehaviorTree ID="Fight_teska">
    <ReactiveFallback>
      <ReactiveSequence name="Duel">
        <SubTree ID="WorthFighting"/>
        <ReactiveFallback>
          <ReactiveSequence name="In a gank: lunge at once">
            <Ganking/>
            <Cast skill="fleche"/>
          </ReactiveSequence>
          <ReactiveSequence name="Have the last word">
            <TargetHealthBelow share="0.4"/>
            <Cast skill="last_word"/>
          </ReactiveSequence>
          <ReactiveSequence name="Lunge after it">
            <ReactiveFallback>
              <TargetOutOfRange/>
              <TargetHealthBelow share="0.5"/>
            </ReactiveFallback>
            <Cast skill="fleche"/>
          </ReactiveSequence>
          <Cast skill="tempo"/>
          <AttackTarget/>
        </ReactiveFallback>
      </ReactiveSequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
