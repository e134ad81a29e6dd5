<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <!-- Silence first, so that nothing answers; a takedown gives every skill back. -->
  <BehaviorTree ID="Fight_nyssel">
    <ReactiveFallback>
      <ReactiveSequence name="Strike">
        <SubTree ID="WorthFighting"/>
        <ReactiveFallback>
          <ReactiveSequence name="In a gank: strike early">
            <Ganking/>
            <TargetHealthBelow share="0.55"/>
            <Cast skill="crossed_out"/>
          </ReactiveSequence>
          <Cast skill="hush"/>
          <Cast skill="knife_ring"/>
          <ReactiveSequence name="Cross it out">
            <TargetHealthBelow share="0.4"/>
            <Cast skill="crossed_out"/>
          </ReactiveSequence>
          <AttackTarget/>
        </ReactiveFallback>
      </ReactiveSequence>
      <Poke skill="knife_ring"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
