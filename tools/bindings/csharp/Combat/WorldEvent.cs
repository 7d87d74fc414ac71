namespace Lockhit
{
    public partial struct WorldEvent
    {
        // Only the one that the kind names means anything.
        public Refusal Refusal => (Refusal)detail;
        public Limit Limit => (Limit)detail;
        public Blockage Blockage => (Blockage)detail;
        public StatusId Status => (StatusId)detail;
        public SignalId Signal => (SignalId)detail;
        public FormulaId Formula => (FormulaId)detail;
        public DamageTypeId DamageType => (DamageTypeId)detail;
        /// <summary>Of SkillChanged.</summary>
        public int Slot => (int)detail;
    }
}
